"""Decodes, crops and encodes pictures. Whatever passes through a canvas loses its metadata."""

from base64 import b64decode
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from engine.records import damaged
from pictures.own import boxes
from pictures.own.boxes import WHOLE
from pictures.own.formats import SIDE
from storage.browser import blobs
from ui.device import images
from ui.device.jpeg import without_metadata
from ui.geometry import Box
from ui.page.dom import el
from ui.page.element import Element

WORKING_SIDE = 2 * SIDE
"""The side of the photo in the editor, which leaves room to crop."""
THUMBNAIL_SIDE = 240
QUALITY = 0.85


async def open_photo(file: Any) -> tuple[Element, Box]:
    """The photo upright on a square canvas, and the largest square that it fills."""
    image = await images.open_image(file)
    longest = max(image.naturalWidth, image.naturalHeight)
    side = max(THUMBNAIL_SIDE, min(longest, WORKING_SIDE))
    canvas, pen = _canvas(side, side)
    width, height = image.naturalWidth * side / longest, image.naturalHeight * side / longest
    pen.drawImage(image, (side - width) / 2, (side - height) / 2, width, height)
    return canvas, boxes.around(WHOLE.centre, min(width, height) / side * (1 + 1j))


@asynccontextmanager
async def opened(image: bytes) -> AsyncIterator[Element]:
    """Decode a stored image for the length of a `with` block.

    Its pixels are then freed at once, which an <img> would not do.
    """
    try:
        bitmap = await window.createImageBitmap(blobs.make(image, kind="image/jpeg"))
    except JsException:
        raise damaged("image") from None
    try:
        yield bitmap
    finally:
        bitmap.close()


async def thumbnail(image: bytes) -> bytes:
    async with opened(image) as whole:
        return jpeg(whole, WHOLE, THUMBNAIL_SIDE)


def cropped(square: Element, box: Box, longest: int) -> Element:
    """A canvas with part of an image or of another canvas. It is never enlarged."""
    left, top, width, height = (fraction * square.width for fraction in box)
    scale = min(1, longest / max(width, height))
    canvas, pen = _canvas(max(1, round(width * scale)), max(1, round(height * scale)))
    pen.drawImage(square, left, top, width, height, 0, 0, canvas.width, canvas.height)
    return canvas


def turned(square: Element) -> Element:
    canvas, pen = _canvas(square.width, square.width)
    pen.setTransform(0, 1, -1, 0, square.width, 0)
    pen.drawImage(square, 0, 0)
    return canvas


def jpeg(square: Element, box: Box, longest: int = SIDE) -> bytes:
    """Encode part of a canvas as a JPEG, because Safari cannot write WebP.

    The EXIF that Safari adds is removed.
    """
    canvas = cropped(square, box, longest)
    text = canvas.toDataURL("image/jpeg", QUALITY).partition(",")[2]
    canvas.width = 0  # Safari runs out of canvas memory sooner than it collects any
    return without_metadata(b64decode(text))


def url(image: bytes) -> str:
    return str(window.URL.createObjectURL(blobs.make(image, kind="image/jpeg")))


def _canvas(width: int, height: int) -> tuple[Element, Any]:
    """Make a white canvas and its context.

    The white shows through a transparent picture and beside a narrow one.
    """
    canvas = el("canvas", width=width, height=height)
    pen = canvas.getContext("2d", to_js({"willReadFrequently": True}))
    pen.imageSmoothingQuality = "high"
    pen.fillStyle = "#fff"
    pen.fillRect(0, 0, width, height)
    return canvas, pen
