"""This module gathers Pyodide and PyScript as published, and compiles the Python they run."""

import ast
import gzip
import io
import json
import subprocess
import tempfile
import zipfile
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from tools.files import NODE_MODULES, ROOT, BuildError, Files, cached, read, write, zipped

PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript/core"
CUTS = ("monsters/", "storage/")
"""These folders start the second and third pieces of the app, which makes all about as large."""
RECIPE = "tools/runtime*.*"

# The browser gets these, what they import and what Pyodide needs.
# After a change to either list, every player downloads the library again.
STANDARD_LIBRARY = """
    abc asyncio base64 bisect collections contextlib copy csv dataclasses datetime enum functools
    gettext heapq html importlib inspect io itertools json locale math operator pkgutil random re
    string struct textwrap time traceback typing unicodedata urllib.parse pyodide.ffi.wrappers
"""
# Python and Pyodide import these only when first needed.
ON_DEMAND = """
    _pyodide._future_helper _pyodide.jsbind encodings.ascii encodings.cp437 encodings.latin_1
    encodings.unicode_escape encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
    encodings.utf_32 encodings.utf_32_be encodings.utf_32_le encodings.utf_8_sig
"""


def files() -> Files:
    sources = app_sources()
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    return (
        {f"vendor/pyodide-{version}/{name}": content for name, content in _pyodide().items()}
        | {f"vendor/pyscript/{name}": content for name, content in _pyscript().items()}
        | {"vendor/python/python_stdlib.zip": _python()["python_stdlib.zip"]}
        | {"vendor/python/pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode()}
        | cached("app", [read(RECIPE), sources], lambda: app(sources))
    )


def app_sources() -> Files:
    return read("**/*.py", under=ROOT / "py") | read("*.py", under=ROOT / "boot")


def app(sources: Files) -> Files:
    python = _python()
    library = {"python_stdlib.zip": python["python_stdlib.zip"]}
    _check_imports(sources, set(python["modules.txt"].decode().split()))
    return _in_pieces(
        zipped(_run("compile_app", sources | library, "**/*.pyc"), zipfile.ZIP_STORED)
    )


def _in_pieces(archive: bytes) -> Files:
    """Cut an uncompressed zip into a few pieces, and gzip each. boot/launch.js joins them.

    That is a quarter smaller than compressing each module, and an update fetches only the pieces
    that have changed. More pieces would slow a launch. The last is the zip's index.
    """
    with zipfile.ZipFile(io.BytesIO(archive)) as listed:
        entries, index = listed.infolist(), listed.start_dir
    cuts = [next((e.header_offset for e in entries if e.filename >= cut), index) for cut in CUTS]
    spans = pairwise([0, *cuts, index, len(archive)])
    return {
        f"vendor/code/{number}.bin": gzip.compress(archive[start:end], mtime=0)
        for number, (start, end) in enumerate(spans)
    }


def _python() -> Files:
    return cached("python", [read(RECIPE)], _trimmed_python)


def _run(task: str, inputs: Files, outputs: str) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        write(inputs, Path(folder))
        command = ["node", str(ROOT / "tools/runtime.mjs"), task, folder]
        done = subprocess.run(command, capture_output=True, encoding="utf-8")
        if done.returncode:
            raise BuildError(done.stderr.strip())
        return read(outputs, under=Path(folder))


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _whole_library() -> Files:
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}


def _trimmed_python() -> Files:
    print("Compiling Python for the browser (once)...", flush=True)
    wanted = (STANDARD_LIBRARY + ON_DEMAND).split()
    imports = {"imports.txt": "".join(f"__import__({name!r})\n" for name in wanted).encode()}
    modules = _run("list_modules", imports, "modules.txt")
    kept = set(modules["modules.txt"].decode().split())
    sources = {path: text for path, text in _whole_library().items() if _module_name(path) in kept}
    # A launch makes little garbage. boot/launch.js switches the collector on again.
    sources["sitecustomize.py"] = b"import gc; gc.disable()"
    # This copy spares PyScript from writing out and compiling its package at every launch.
    sources |= read("pyscript/*.py", under=PYSCRIPT / "src/stdlib")
    compiled = _run("compile_libraries", sources, "**/*.pyc")
    return modules | {"python_stdlib.zip": zipped(compiled)}


def _check_imports(sources: Files, modules: set[str]) -> None:
    """A missing module would otherwise go unnoticed until a child reached that line."""
    dropped = set(map(_module_name, _whole_library())) - modules
    roots = {_module_name(path).split(".")[0] for path in sources} | modules | {"js", "pyscript"}
    for path, source in sources.items():
        for line, name in _imports(path, source):
            if name in dropped or name.split(".")[0] not in roots:
                raise BuildError(
                    f"py/{path}:{line} imports {name}, which the browser's Python lacks. "
                    "If it is a standard module, add it to STANDARD_LIBRARY in tools/runtime.py."
                )


def _imports(path: str, source: bytes) -> Iterator[tuple[int, str]]:
    for node in ast.walk(ast.parse(source, f"py/{path}")):
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.lineno, node.module
            yield from ((node.lineno, f"{node.module}.{alias.name}") for alias in node.names)


def _pyodide() -> Files:
    return read("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", under=PYODIDE)


def _pyscript() -> Files:
    """Return PyScript's core, its TOML parser, and the plug-in that it loads even when off."""
    chunks = read("core.js", "core-*.js", "error-*.js", under=PYSCRIPT / "dist")
    # The package has two TOML parsers, and the core names the one that it uses.
    core = b"".join(chunks.values())
    parsers = read("toml-*.js", under=PYSCRIPT / "dist")
    return chunks | {name: parser for name, parser in parsers.items() if name.encode() in core}
