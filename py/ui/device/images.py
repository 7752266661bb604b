"""Opens the photos and drawings that people bring. The browser sizes and decodes them."""

from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from engine.i18n import _
from engine.records import Unreadable, too_large
from storage.browser import blobs, events
from ui.device import image_files, jpeg
from ui.page.dom import el
from ui.page.element import Element

DRAWING_SIDE = 2048
"""An SVG has no pixels of its own, and is given this many along its longer side."""


async def open_image(file: Any) -> Element:
    """Open a file as an <img>, turned as the browser shows it. Raises `Unreadable`."""
    if file.size > image_files.MEGABYTES * 1_000_000:
        raise too_large(image_files.MEGABYTES)
    start = await blobs.read(file.slice(0, blobs.PIECE))
    kind = image_files.kind_of(start)
    image_files.check_stated_size(kind, start)
    if kind == "svg":
        return await _drawing(file.slice(0, file.size, "image/svg+xml"))
    image = await loaded(file.slice(0, file.size, f"image/{kind}"))
    if image is None and kind == "heic" and not window.boot.singleFile:
        return await _heic(file)
    if image is None:
        raise image_files.undecodable(kind)
    # Loading reads only the size. The pixels are left until they are drawn.
    image_files.check_pixels(image.naturalWidth, image.naturalHeight)
    if await _is_cut_short(file, kind, start):
        raise image_files.broken()
    return image


async def loaded(blob: Any) -> Element | None:
    """Load a blob as an <img>, or return None if that fails.

    An <img> is the one decoder that follows EXIF in every browser.
    """
    address = window.URL.createObjectURL(blob)
    try:
        return await _loaded_from(address)
    finally:
        window.URL.revokeObjectURL(address)


async def _loaded_from(address: str) -> Element | None:
    image = el("img", src=address)
    return image if (await events.first(image, "load", "error")).type == "load" else None


async def _is_cut_short(file: Any, kind: str, start: bytes) -> bool:
    """Whether an image file lacks its end.

    A browser shows what there is of such a picture, and says nothing.
    """
    if kind == "webp":  # A WebP states its own length.
        return bool(file.size < 8 + int.from_bytes(start[4:8], "little"))
    if not (ending := image_files.ENDINGS.get(kind)):
        return False
    # A thumbnail before the pixels has an ending of its own, and a phone may add a film after them.
    pixels = jpeg.start_of_pixels(start) if kind == "jpeg" else 0
    for at in range(pixels, file.size, blobs.PIECE):
        if ending in await blobs.read(file.slice(at, at + blobs.PIECE + len(ending))):
            return False
    return True


async def _drawing(svg: Any) -> Element:
    """Load an SVG as an image, in which form it runs no script and loads nothing."""
    reader = window.FileReader.new()
    reader.readAsDataURL(svg)  # Unlike a blob, a data address never bars a canvas from being read.
    await events.first(reader, "loadend")
    if not (drawing := await _loaded_from(reader.result)):
        raise image_files.broken()
    width, height = drawing.naturalWidth or 1, drawing.naturalHeight or 1
    scale = DRAWING_SIDE / max(width, height)
    canvas = el("canvas", width=max(1, round(width * scale)), height=max(1, round(height * scale)))
    try:
        canvas.getContext("2d").drawImage(drawing, 0, 0, canvas.width, canvas.height)
        image = await _loaded_from(canvas.toDataURL("image/png", 1))
    except JsException:
        image = None
    if image is None:
        raise image_files.broken()
    return image


async def _heic(file: Any) -> Element:
    worker = window.Worker.new("boot/heic-worker.js")
    try:
        most = image_files.MEGAPIXELS * 1_000_000
        worker.postMessage(to_js({"file": file, "mostPixels": most}))
        answer = await events.first(worker, "message", "error")
    finally:
        worker.terminate()
    if answer.type == "error":
        raise Unreadable(_("The first HEIC photo needs the network. Connect, and try again."))
    image_files.check_pixels(answer.data.width, answer.data.height)
    if not (image := answer.data.jpeg and await loaded(answer.data.jpeg)):
        raise image_files.broken()
    return image
