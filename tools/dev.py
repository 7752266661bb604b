"""This module serves the sources on stock PyScript and Pyodide, for `python3 run.py dev`."""

import io
import json
from functools import partial
from typing import Any, BinaryIO
from urllib.parse import unquote, urlsplit

from tools import assets, build, runtime, serve
from tools.art import ArtError
from tools.files import ROOT, BuildError, Files, read

PORT = 8100
"""A service worker belongs to a port, so one that a normal run left cannot answer on this one."""
PAGE = (
    "index.html",
    "manifest.webmanifest",
    "boot/stand-in.js",
    "boot/page.js",
    "boot/dev.js",
    "boot/heic-worker.js",
)


class Site:
    """A site holds the files to serve, and reads the editable ones again on request."""

    def __init__(self) -> None:
        self._runtime = _stock_runtime() | build.decoders()
        self._extras = build.extras()
        self.refresh()

    def refresh(self) -> None:
        sources = read("py/**/*.py")
        content = read(*PAGE) | sources | assets.pictures() | assets.styles()
        content |= self._extras
        content["index.html"] = _page(content["index.html"])
        content["pyscript.toml"] = _configuration(sources)
        content["vendor/release.js"] = build.script(release=build.describe(content) | {"dev": True})
        self.files = content | self._runtime


class _Handler(serve.Handler):
    cache_control = "no-store"

    def __init__(self, site: Site, *arguments: Any) -> None:
        self._site = site
        super().__init__(*arguments)

    def send_head(self) -> BinaryIO | None:
        name = unquote(urlsplit(self.path).path).removeprefix("/") or "index.html"
        if name == "index.html":
            try:
                self._site.refresh()
            except (ArtError, BuildError, OSError) as error:
                self.send_error(500, explain=str(error))
                return None
        if (content := self._site.files.get(name)) is None:
            self.send_error(404)
            return None
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(name))
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return io.BytesIO(content)


def handler() -> serve.HandlerFactory:
    """Return what answers the requests. Each load of the page reads the sources again."""
    return partial(_Handler, Site())


def _stock_runtime() -> Files:
    pyscript = read("*.js", "*.js.map", under=runtime.PYSCRIPT / "dist")
    pyodide = read("pyodide*", "python_stdlib.zip", under=runtime.PYODIDE)
    files = {f"vendor/pyscript/{name}": content for name, content in pyscript.items()}
    return files | {f"vendor/pyodide/{name}": content for name, content in pyodide.items()}


def _page(page: bytes) -> bytes:
    # Stock PyScript evaluates a string as it starts. The rest of the policy stays, so that what it
    # forbids fails here too.
    page = page.replace(b"script-src 'self'", b"script-src 'self' 'unsafe-eval'")
    return page.replace(b" data-unbuilt", b"")


def _configuration(sources: Files) -> bytes:
    """Return pyscript.toml with Pyodide as the interpreter, and the sources for the archive."""
    listed = (f"{json.dumps(name)} = {json.dumps(name.removeprefix('py/'))}" for name in sources)
    changes = {
        'interpreter = "./boot/launch.js"': 'interpreter = "./vendor/pyodide/pyodide.mjs"',
        '"vendor/app.zip" = "/app.zip"': "\n".join(listed),
    }
    text = (ROOT / "pyscript.toml").read_text("utf-8")
    for line, replacement in changes.items():
        if line not in text:
            raise BuildError(f"pyscript.toml needs this line: {line}")
        text = text.replace(line, replacement)
    return text.encode()
