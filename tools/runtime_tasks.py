"""Build steps that run inside Pyodide, on the folder that runtime.mjs mounts."""

import sys
from pathlib import Path

WORK = Path("/work")


def list_modules() -> None:
    """List every module that is loaded once the wanted ones are imported."""
    exec((WORK / "imports.txt").read_text(), {})
    (WORK / "modules.txt").write_text("\n".join([*sys.modules, *sys.builtin_module_names]))


def compile_app() -> None:
    _compile(optimize=0)


def compile_libraries() -> None:
    _compile(optimize=2)  # without docstrings


def _compile(optimize: int) -> None:
    import marshal
    from importlib.util import MAGIC_NUMBER

    header = MAGIC_NUMBER + bytes(12)  # no flags, and no source to compare with
    for path in WORK.rglob("*.py"):
        name = str(path.relative_to(WORK))
        code = compile(path.read_bytes(), name, "exec", dont_inherit=True, optimize=optimize)
        path.with_suffix(".pyc").write_bytes(header + marshal.dumps(code))
