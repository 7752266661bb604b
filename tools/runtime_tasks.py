"""Build steps that run inside Pyodide, on the folder that runtime.mjs mounts."""

import ast
import sys
from collections.abc import Callable
from pathlib import Path

WORK = Path("/work")
_DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)


def list_modules() -> None:
    """List every module that is loaded once the wanted ones are imported."""
    exec((WORK / "imports.txt").read_text(), {})
    (WORK / "modules.txt").write_text("\n".join([*sys.modules, *sys.builtin_module_names]))


def compile_app() -> None:
    _compile(optimize=0, trim=_without_notes)


def compile_libraries() -> None:
    _compile(optimize=2)  # without docstrings


def _without_notes(module: ast.Module) -> None:
    """Drop docstrings and the functions' annotations. Unlike `optimize=2`, it keeps the asserts."""
    for node in ast.walk(module):
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        if isinstance(node, _DOCUMENTED) and ast.get_docstring(node):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])


def _compile(optimize: int, trim: Callable[[ast.Module], None] = lambda _module: None) -> None:
    import marshal
    from importlib.util import MAGIC_NUMBER

    header = MAGIC_NUMBER + bytes(12)  # no flags, and no source to compare with
    for path in WORK.rglob("*.py"):
        name = str(path.relative_to(WORK))
        trim(module := ast.parse(path.read_bytes(), name))
        code = compile(module, name, "exec", dont_inherit=True, optimize=optimize)
        path.with_suffix(".pyc").write_bytes(header + marshal.dumps(code))
