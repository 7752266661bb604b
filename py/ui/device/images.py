"""Opens the photos and drawings that people bring. The browser sizes and decodes them."""

from typing import Any

from js import URL

from engine import image_files
from ui.device import files
from ui.page import events
from ui.page.dom import el
from ui.page.element import Element


async def open_image(file: Any) -> Element:
    """An upright <img> to draw on a canvas. Raises `Unreadable`."""
    files.check_size(file, image_files.MEGABYTES)
    kind = image_files.kind_of(await files.read_bytes(file.slice(0, 64)))
    image = await loaded(file.slice(0, file.size, f"image/{kind}"))
    if image is None:
        raise image_files.undecodable(kind)
    # A browser reads only the size on loading, and leaves the pixels until they are drawn.
    image_files.check_pixels(image.naturalWidth, image.naturalHeight)
    return image


async def loaded(blob: Any) -> Element | None:
    """An <img> is the one decoder that follows EXIF in every browser. None if it fails."""
    image = el("img", src=URL.createObjectURL(blob))
    try:
        return image if (await events.first(image, "load", "error")).type == "load" else None
    finally:
        URL.revokeObjectURL(image.src)
