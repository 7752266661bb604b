"""A finished picture fills the table and performs its act, unless someone skips it."""

import asyncio

from pyscript import document

from engine.i18n import _
from pictures.ui.living import LivingScene
from pictures.ui.picture import Picture
from ui.geometry import Box
from ui.motion.animator import Frames, shift
from ui.page import dom
from ui.page.element import Element
from ui.services import Ui

ZOOM_SECONDS = 0.35


async def perform(
    ui: Ui, picture: Picture, over: Element, start: Box | None = None, end: Box | None = None
) -> None:
    """Play a picture's act over the table.

    The picture grows from `start` to fill `over`, which CSS must position, and shrinks to `end`.
    """
    if ui.motion.is_instant:
        return
    scene = LivingScene(ui, picture)
    scope = ui.scope.another()

    def skip() -> None:
        ui.stage.note_tap()
        show.cancel()

    # The focus stays where it was, so any key or switch skips, wherever it is.
    scope.listen(document, "keydown", lambda _event: skip())
    curtain = ui.widgets.button("show", skip, scene.element, aria_label=_("Skip"), data_tap="skip")
    over.append(curtain)
    show = ui.scope.spawn(_show(ui, scene, start, end))
    try:
        await asyncio.wait([show])
    finally:
        show.cancel()
        scope.close()
        curtain.remove()


async def _show(ui: Ui, scene: LivingScene, start: Box | None, end: Box | None) -> None:
    full = dom.box(scene.element)
    ui.motion.animate(scene.element, _zoom(start, full), ZOOM_SECONDS)
    await asyncio.gather(scene.stack_layers(), ui.motion.pause(ZOOM_SECONDS))
    await scene.act()
    leaving = _zoom(end, full)[::-1]
    ui.motion.animate(scene.element, leaving, ZOOM_SECONDS, fill="forwards")
    await ui.motion.pause(ZOOM_SECONDS)


def _zoom(small: Box | None, full: Box) -> Frames:
    if small is None:
        return [{"transform": "scale(0.5)", "opacity": 0}, {"transform": "none", "opacity": 1}]
    scale = small.width / max(1, full.width)
    away = f"{shift(small.centre - full.centre)} scale({scale:.3f})"
    return [{"transform": away}, {"transform": "none"}]
