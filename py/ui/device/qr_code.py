"""QR codes, drawn by qrcode-generator and read by ZXing. Each is loaded when first needed."""

from contextlib import suppress
from typing import Any
from urllib.parse import quote

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from engine.i18n import _
from engine.records import Unreadable
from storage.browser import events
from ui.device.platform import address_of
from ui.page.dom import el
from ui.page.element import Element

WRITER = "vendor/qrcode.js"
READER = "vendor/zxing/reader"
SMALLEST_THAT_FITS = 0
ERROR_CORRECTION = "M"
LONGEST_SIDE = 2000
"""A photo is scaled down to this many pixels before it is searched."""


async def qr_picture(text: str) -> str:
    """Return the address of a picture of this ASCII text, or nothing if the library is missing."""
    if not await _has_loaded("qrcode", address_of(WRITER)):
        return ""
    code = window.qrcode(SMALLEST_THAT_FITS, ERROR_CORRECTION)
    code.addData(text)
    code.make()
    return f"data:image/svg+xml,{quote(code.createSvgTag())}"


async def texts_in(photo: Element) -> list[str]:
    """Return the text of each QR code in a photo. Raises `Unreadable` with no network."""
    zxing = await _reader()
    scale = min(1, LONGEST_SIDE / max(photo.naturalWidth, photo.naturalHeight))
    width, height = (max(1, round(n * scale)) for n in (photo.naturalWidth, photo.naturalHeight))
    pen = el("canvas", width=width, height=height).getContext("2d")
    pen.fillStyle = "#fff"
    pen.fillRect(0, 0, width, height)
    pen.drawImage(photo, 0, 0, width, height)
    pixels, options = pen.getImageData(0, 0, width, height), to_js({"formats": ["QRCode"]})
    return [code.text for code in await zxing.readBarcodes(pixels, options)]


async def _reader() -> Any:
    with suppress(JsException):
        response = await window.fetch(f"{READER}.wasm")
        if response.ok and await _has_loaded("ZXingWASM", f"{READER}.js"):
            # Given the bytes, the library has no reason to look for them on its makers' site.
            overrides = {"wasmBinary": await response.arrayBuffer()}
            window.ZXingWASM.prepareZXingModule(to_js({"overrides": overrides}))
            return window.ZXingWASM
    raise Unreadable(_("The first photo of a code needs the network. Connect, and try again."))


async def _has_loaded(name: str, address: str) -> bool:
    if not hasattr(window, name):
        script = el("script", src=address)
        document.body.append(script)
        await events.first(script, "load", "error")
        script.remove()
    return hasattr(window, name)
