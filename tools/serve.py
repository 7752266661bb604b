"""Serves a built site. Standard library only: the wheel carries this file."""

import errno
import sys
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8000


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    # The system's own table may lack these, and browsers insist on them.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }
    cache_control = "no-cache"

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self.cache_control)
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that closes a tab in mid-download is no error."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def listen(folder: Path, host: str, port: int) -> Server:
    """Takes the next free port if need be. Saves belong to a port, so the choice is steady."""
    handler = partial(Handler, directory=str(folder))
    for candidate in range(port, min(port + 20, 65536)):
        try:
            return Server((host, candidate), handler)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise SystemExit(
                    f"Cannot listen on {host}:{candidate}: {error.strerror}."
                ) from None
    raise SystemExit(f"Port {port} and the next ones are busy. Choose another with --port.")


def serve(folder: Path, host: str, port: int, *, open_browser: bool) -> None:
    with listen(folder, host, port) as server:
        if port not in (0, server.server_port):
            print(f"Port {port} is busy, so this uses {server.server_port}.")
        url = f"http://{DEFAULT_HOST if host == '0.0.0.0' else host}:{server.server_port}/"
        print(f"Piece by Piece is at {url} (Ctrl+C stops it)", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()
