"""A monster to take off the screen: as a PNG, or as a page to colour in."""

import asyncio
from typing import Any

from pyodide.ffi import create_once_callable
from pyscript import window

from engine.i18n import _
from monsters.album import Kept
from monsters.parts import BACK_TO_FRONT
from monsters.ui.figure import data_url
from toys.workshop import drawing
from toys.workshop.postcards import Draft
from ui.page import art, dom
from ui.page.dom import el
from ui.page.element import Element
from ui.screen import Navigator, Screen
from ui.screens.print import PrintScreen, page
from ui.services import Ui

WIDTH, HEIGHT, MARGIN = 1200, 1400, 80


async def save_png(ui: Ui, kept: Kept, styled_like: Element) -> None:
    if png := await png_of(ui, Draft.of(kept.parts, kept.paint), kept.name, styled_like):
        await ui.files.save(f"{kept.name}.png", png, "image/png")


async def png_of(ui: Ui, draft: Draft, caption: str, styled_like: Element) -> object:
    """Draw a monster as a PNG blob, with the backdrop, ink and font of an element on the screen.

    The result is falsy if that failed.
    """
    style = window.getComputedStyle(styled_like)
    backdrop, ink, font = style.backgroundColor, style.color, style.fontFamily
    image = _image(drawing.whole(draft.parts, BACK_TO_FRONT, art.svg, draft.paint))
    await image.decode()

    canvas = el("canvas", width=WIDTH, height=HEIGHT)
    pen = canvas.getContext("2d")
    middle, side = WIDTH / 2, WIDTH - 2 * MARGIN
    pen.fillStyle = glow = pen.createRadialGradient(middle, middle, side / 5, middle, middle, side)
    glow.addColorStop(0, "#fff")
    glow.addColorStop(0.6, backdrop)
    pen.fillRect(0, 0, WIDTH, HEIGHT)
    pen.drawImage(image, MARGIN, MARGIN, side, side)
    pen.fillStyle, pen.textAlign = ink, "center"
    pen.font = f"700 {min(130, 2 * side // len(caption))}px {font}"
    pen.fillText(caption, middle, HEIGHT - 1.3 * MARGIN, side)

    encoded: asyncio.Future[Any] = asyncio.get_event_loop().create_future()
    canvas.toBlob(create_once_callable(encoded.set_result), "image/png")
    if not (png := await encoded):
        ui.notices.tell(_("The picture could not be saved. Close some tabs and try again."))
    return png


def colouring_page(navigator: Navigator, kept: Kept) -> Screen:
    lines = _image(drawing.uncoloured(drawing.whole(kept.parts, BACK_TO_FRONT, art.svg)))
    name = dom.styled(el("h2", el("bdi", kept.name)), letters=len(kept.name))
    return PrintScreen(navigator, _("Colouring page"), [page("colouring", lines, name)])


def _image(svg: str) -> Element:
    return el("img", src=data_url(svg), alt="")
