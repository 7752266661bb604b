"""Pyodide, PyScript and our own code, trimmed and compiled for a quick launch."""

import ast
import hashlib
import json
import re
import subprocess
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from tools.files import NODE_MODULES, ROOT, BuildError, Files, cached, read, write, zipped

PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript/core"
RECIPE = "tools/runtime*.*"

# The browser gets these, what they import and what Pyodide needs.
# After a change to either list, every player downloads the library again.
STANDARD_LIBRARY = """
    abc asyncio base64 bisect collections contextlib copy dataclasses datetime enum functools
    gettext heapq html importlib inspect io itertools json locale math operator pkgutil random re
    string struct textwrap time traceback typing unicodedata urllib.parse pyodide.ffi.wrappers
"""
# Python and Pyodide import these only when first needed.
ON_DEMAND = """
    _pyodide._future_helper _pyodide.jsbind encodings.ascii encodings.cp437 encodings.latin_1
    encodings.unicode_escape encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
    encodings.utf_32 encodings.utf_32_be encodings.utf_32_le encodings.utf_8_sig
"""
PYSCRIPT_PATCHES = {
    # It opens two databases that we never use, and cannot start if site data is blocked.
    rb'(?<="storage permissions not granted",no=)new y\(eo\)': b"null",
    rb"new \w\(`\$\{c\}@\$\{t\}`\)": b"{sync(){},clear(){},close(){}}",
    # It writes out, compiles and imports its Python package at every launch. We use none of it.
    rb'\{pyscript:\{"__init__\.py":.*?workers\[name\]"\}\}': b"{}",
    rb'"import pyscript as _pyscript"': b'"_pyscript = None"',
    # It loads all its plug-ins, such as an editor and a terminal, before it runs anything.
    rb'\{codemirror:\(\)=>Promise.*?import\("\./py-terminal-[\w-]+\.js"\)\}': b"{}",
}
PYODIDE_PATCHES = {
    # It lists its 9,700 symbols twice over, for compiled packages to link to. We load none.
    rb"updateGOT\(relocated,replace\);": b"",
    rb'(?<=mergeLibSymbols\()wasmExports(?=,"main"\))': b"{main:wasmExports.__main_argc_argv}",
    # It compiles a wrapper for each function of OpenGL, which only such a package would call.
    rb"(?<=if\(entry\.value==0)(?=\)\{var value=resolve)": b"&&!/^emscripten_gl/.test(symName)",
}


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
    return {"vendor/app.zip": zipped(_run("compile_app", sources | library, "**/*.pyc"))}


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
    # A launch makes little garbage. index.html switches the collector on again.
    sources["sitecustomize.py"] = b"import gc; gc.disable()"
    compiled = _run("compile_libraries", sources, "**/*.pyc")
    return modules | {"python_stdlib.zip": zipped(compiled)}


def _check_imports(sources: Files, modules: set[str]) -> None:
    """A missing module would otherwise go unnoticed until a child reached that line."""
    dropped = set(map(_module_name, _whole_library())) - modules
    roots = {_module_name(path).split(".")[0] for path in sources} | modules | {"js"}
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
    script = _patched((PYODIDE / "pyodide.asm.js").read_bytes(), PYODIDE_PATCHES)
    script += b"/* Changed for Piece by Piece: it cannot link compiled packages. */\n"
    # A device keeps a file of this folder for as long as its name stays the same.
    name = f"pyodide.asm.{hashlib.sha256(script).hexdigest()[:8]}.js"
    return read("pyodide.mjs", "pyodide.asm.wasm", under=PYODIDE) | {name: script}


def _pyscript() -> Files:
    chunks = read("core.js", "core-*.js", under=PYSCRIPT / "dist")
    [core] = (name for name in chunks if name.startswith("core-"))
    chunks[core] = _patched(chunks[core], PYSCRIPT_PATCHES)
    chunks[core] += b"/* Changed for Piece by Piece: no databases, plug-ins or Python package. */\n"
    return chunks


def _patched(script: bytes, patches: dict[bytes, bytes]) -> bytes:
    for pattern, replacement in patches.items():
        script, count = re.subn(pattern, replacement, script)
        if not count:
            raise BuildError(f"A patch in tools/runtime.py no longer applies: {pattern.decode()}")
    return script
