"""A child's photo, which takes the place of their animal wherever their face is shown."""

import re
from typing import NamedTuple

from pyscript import window

from engine.i18n import N_, _
from engine.records import Record, check_version, damaged, get_text
from family.children.ui.children import Belonging, Children
from ui.page.dom import el
from ui.page.element import Element

VERSION = 1
SIDE = 160
"""In pixels. Forty photos of this size take a tenth of the room that localStorage has."""
_PREFIX = "data:image/jpeg;base64,"


class Photo(NamedTuple):
    image: str
    """A square JPEG, in base64."""

    def record(self) -> Record:
        return {"version": VERSION, "image": self.image}


def read_photo(record: Record) -> Photo:
    check_version(record, VERSION)
    image = get_text(record, "image", 50_000)
    if not re.fullmatch("/9j/[A-Za-z0-9+/=]+", image):  # It goes into a style rule.
        raise damaged("image")
    return Photo(image)


PHOTO = Belonging("photo", N_("Photo"), read_photo, lambda _photo: _("Photo"))


def from_middle_of(picture: Element, width: int, height: int) -> Photo:
    """Drawing it on a canvas also drops all that the file said about where it was taken."""
    side, canvas = min(width, height), el("canvas", width=SIDE, height=SIDE)
    pen = canvas.getContext("2d")
    pen.fillStyle, pen.imageSmoothingQuality = "#fff", "high"
    pen.fillRect(0, 0, SIDE, SIDE)
    pen.drawImage(picture, (width - side) / 2, (height - side) / 2, side, side, 0, 0, SIDE, SIDE)
    return Photo(canvas.toDataURL("image/jpeg", 0.8).removeprefix(_PREFIX))


class Photos:
    """Shows them through style rules, so that drawing a face needs no look-up."""

    def __init__(self, children: Children) -> None:
        self._children = children
        self._sheet = window.CSSStyleSheet.new()
        self._shown: dict[str, Photo | None] = {}
        window.document.adoptedStyleSheets.push(self._sheet)

    def refresh(self) -> None:
        children = self._children
        photos = {
            each.id: children.slot(PHOTO, each.id).peek() for each in children.roster.children
        }
        if photos != self._shown:
            self._shown = photos
            rules = (_rule(child, photo) for child, photo in photos.items() if photo)
            self._sheet.replaceSync("".join(rules))


def _rule(child: str, photo: Photo) -> str:
    face = f'.avatar[data-child="{child}"]'
    picture = f"url({_PREFIX}{photo.image}) center / cover"
    return f"{face} {{ background: {picture} !important; }} {face} > * {{ visibility: hidden; }}"
