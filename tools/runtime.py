"""Pyodide, PyScript and our own code, as the browser loads them."""

import json
import subprocess
import tempfile
import zipfile
from pathlib import Path

from tools.files import NODE_MODULES, ROOT, BuildError, Files, cached, read, write, zipped

PYODIDE = NODE_MODULES / "pyodide"

COMPILE = """
import pathlib, py_compile
for path in pathlib.Path("/work").rglob("*.py"):
    py_compile.compile(path, f"{path}c", str(path.relative_to("/work")), doraise=True,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
"""


def compiled(sources: Files) -> Files:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write(sources | {"script": COMPILE.encode()}, folder)
        done = subprocess.run(
            ["node", ROOT / "tools/runtime.mjs", folder / "script", folder],
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise BuildError(done.stderr)
        return read("**/*.pyc", under=folder)


def stdlib() -> Files:
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as archive:
        sources = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    return {"python_stdlib.zip": zipped(compiled(sources))}


def pyodide() -> Files:
    files = read("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", under=PYODIDE)
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files["pyodide-lock.json"] = json.dumps(lock).encode()
    files |= cached("stdlib", [], stdlib)
    return {f"vendor/pyodide/{name}": content for name, content in files.items()}


def pyscript() -> Files:
    files = read(
        "core.js",
        "core-*.js",
        "toml-V*.js",
        "error-*.js",
        "deprecations-*.js",
        "donkey-*.js",
        "py-editor-*.js",
        "py-game-*.js",
        "py-terminal-*.js",
        under=NODE_MODULES / "@pyscript/core/dist",
    )
    return {f"vendor/pyscript/{name}": content for name, content in files.items()}


def app() -> Files:
    return {"vendor/app.zip": zipped(read("**/*.py", under=ROOT / "py"))}
