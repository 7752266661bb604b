"""QR codes, drawn by the qrcode-generator library, which is loaded when first needed."""

import asyncio
from urllib.parse import quote

from pyscript import document, window

from ui.page.dom import el
from ui.page.scope import Scope

LIBRARY = "vendor/qrcode.js"
SMALLEST_THAT_FITS = 0
ERROR_CORRECTION = "M"


async def qr_picture(scope: Scope, text: str) -> str:
    """The address of a picture of this ASCII text. It is empty if the library does not load."""
    if not hasattr(window, "qrcode"):
        await _load(scope)
    if not hasattr(window, "qrcode"):
        return ""
    code = window.qrcode(SMALLEST_THAT_FITS, ERROR_CORRECTION)
    code.addData(text)
    code.make()
    return f"data:image/svg+xml,{quote(code.createSvgTag())}"


async def _load(scope: Scope) -> None:
    ended = asyncio.Event()
    address = getattr(window.inlined, LIBRARY) if window.boot.singleFile else LIBRARY
    script = el("script", src=address)
    for kind in ("load", "error"):
        scope.listen(script, kind, lambda _event: ended.set())
    document.body.append(script)
    await ended.wait()
    script.remove()
