"""The browser's blobs, which hold bytes outside Python's memory. A chosen file is one."""

from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from engine.i18n import _
from engine.records import Unreadable

PIECE = 1_000_000
"""How much of a large file to read at once. Python's memory never shrinks."""


def make(*parts: object, kind: str = "") -> Any:
    """Each part is text, bytes or a blob."""
    return window.Blob.new(to_js(parts), to_js({"type": kind}))


async def read(blob: Any) -> bytes:
    try:
        data: bytes = (await blob.arrayBuffer()).to_bytes()
    except JsException:
        raise unreadable() from None
    return data


def unreadable() -> Unreadable:
    return Unreadable(_("The device could not read it."))
