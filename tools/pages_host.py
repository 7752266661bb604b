"""A stand-in for GitHub Pages, for tests and benchmarks, whose site can be swapped or cut off."""

import gzip
import mimetypes
import threading
from functools import cache
from pathlib import PurePosixPath
from typing import Self
from urllib.parse import urlsplit

from tools.files import Files, integrity
from tools.serve import LOOPBACK, Handler, Server

SUB_PATH = "/piece-by-piece/"

_tag = cache(integrity)
_gzipped = cache(lambda content: gzip.compress(content, 6))


class PagesHost(Server):
    """A local server that acts like GitHub Pages.

    It serves under a sub-path and lets browsers cache for ten minutes.
    """

    def __init__(self, site: Files, *, compress: bool = False) -> None:
        super().__init__((LOOPBACK, 0), _Handler)
        self.site = site
        self.compress = compress
        self.url = f"http://{LOOPBACK}:{self.server_port}{SUB_PATH}"
        self.sent: list[tuple[str, int]] = []
        self.cut_off: str | None = None  # a file whose download ends half-way
        self.stopped = False

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        self.stopped = True
        self.shutdown()
        self.server_close()


class _Handler(Handler):
    server: PagesHost
    cache_control = "max-age=600"

    def do_GET(self) -> None:
        host = self.server
        name = urlsplit(self.path).path.removeprefix(SUB_PATH) or "index.html"
        if host.stopped:  # a connection that was kept alive
            self.close_connection = True
        elif name not in host.site:
            self.send_error(404)
        elif self.headers["If-None-Match"] == f'"{_tag(host.site[name])}"':
            self.send_response(304)
            self.end_headers()
        else:
            self._send(name, host.site[name])

    def _send(self, name: str, content: bytes) -> None:
        kind = self.extensions_map.get(PurePosixPath(name).suffix) or mimetypes.guess_type(name)[0]
        self.send_response(200)
        self.send_header("ETag", f'"{_tag(content)}"')
        self.send_header("Content-Type", kind or "application/octet-stream")
        if self.server.compress and not name.endswith((".zip", ".bin", ".png", ".woff2")):
            content = _gzipped(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        if name == self.server.cut_off:
            content, self.close_connection = content[: len(content) // 2], True
        self.server.sent.append((name, len(content)))
        self.wfile.write(content)
