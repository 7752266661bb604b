"""A child's photo, which takes the place of their animal wherever their face is shown."""

from contextlib import suppress

from pyscript import window

from family.children.photo import Photo
from storage.backends import Unavailable
from ui.page.dom import el
from ui.page.element import Element
from ui.services import Ui

SIDE = 160
"""The pixels across a stored photo."""
_PREFIX = "data:image/jpeg;base64,"


def from_middle_of(picture: Element, width: int, height: int) -> Photo:
    """Cut a square photo. The canvas also drops all that the file said about where it was taken."""
    side, canvas = min(width, height), el("canvas", width=SIDE, height=SIDE)
    pen = canvas.getContext("2d")
    pen.fillStyle, pen.imageSmoothingQuality = "#fff", "high"
    pen.fillRect(0, 0, SIDE, SIDE)
    pen.drawImage(picture, (width - side) / 2, (height - side) / 2, side, side, 0, 0, SIDE, SIDE)
    return Photo(canvas.toDataURL("image/jpeg", 0.8).removeprefix(_PREFIX))


class Photos:
    """Shows the photos through style rules, so that drawing a face needs no look-up."""

    def __init__(self, ui: Ui) -> None:
        self._store = ui.store
        self._sheet = window.CSSStyleSheet.new()
        self.shown: dict[str, Photo] = {}
        window.document.adoptedStyleSheets.push(self._sheet)

    async def refresh(self) -> None:
        if not self._store.may_have_large_records:
            return
        with suppress(Unavailable):  # The animals stand in until the photos can be read.
            children = [child.id for child in self._store.roster.children]
            found = await self._store.fetch_each(Photo, children)
            photos = {child: photo for child, photo in found.items() if photo.image}
            if photos != self.shown:
                self.shown = photos
                self._sheet.replaceSync("".join(_rule(*each) for each in photos.items()))


def _rule(child: str, photo: Photo) -> str:
    face = f'.avatar[data-child="{child}"]'
    picture = f"url({_PREFIX}{photo.image}) center / cover"
    return f"{face} {{ background: {picture} !important; }} {face} > * {{ visibility: hidden; }}"
