"""Serves a built site. Standard library only: the wheel carries this file."""

import argparse
import errno
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

LOOPBACK = "127.0.0.1"
PORT = 8000

HandlerFactory = Callable[..., SimpleHTTPRequestHandler]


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
    allow_reuse_address = sys.platform != "win32"  # there it would share a busy port

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that closes a tab in mid-download is no error."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def listen(site: Path | HandlerFactory, host: str, port: int) -> Server:
    """Listen on the port, or the next free one. Saves belong to a port, so it is never random."""
    handler = partial(Handler, directory=str(site)) if isinstance(site, Path) else site
    for candidate in range(port, min(port + 20, 65536)):
        try:
            return Server((host, candidate), handler)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise SystemExit(
                    f"Cannot listen on {host}:{candidate}: {error.strerror}."
                ) from None
    raise SystemExit(f"Port {port} and the next ones are busy. Choose another with --port.")


def parser(program: str, description: str) -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(program, description=description)
    add_options(options, PORT)
    options.set_defaults(host=LOOPBACK, port=None, no_browser=False)
    return options


def add_options(options: argparse.ArgumentParser, port: int) -> None:
    """Add the options of a server. A command's own do not undo those given before the command."""
    add = partial(options.add_argument, default=argparse.SUPPRESS)
    add("--host", help="0.0.0.0 lets other devices in")
    add("--port", type=_port, help=f"default: {port}")
    add("--no-browser", action="store_true", help="do not open the browser")


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def serve(
    site: Path | HandlerFactory, options: argparse.Namespace, default_port: int = PORT
) -> None:
    port = default_port if options.port is None else options.port
    with listen(site, options.host, port) as server:
        if port not in (0, server.server_port):
            print(f"Port {port} is busy, so this uses {server.server_port}.")
        host = LOOPBACK if options.host == "0.0.0.0" else options.host
        url = f"http://{host}:{server.server_port}/"
        print(f"Piece by Piece is at {url} (Ctrl+C stops it)", flush=True)
        if not options.no_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()
