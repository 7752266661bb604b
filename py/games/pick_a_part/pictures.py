"""A picture as the page shows it: its words, its images, and the faces and backs of its cards."""

from typing import NamedTuple

from engine.i18n import _
from games.pick_a_part.narration import Words, scene_words
from games.pick_a_part.scenes import SCENES
from games.pick_a_part.state import Size
from ui import art, dom
from ui.dom import Element, el


class Part(NamedTuple):
    url: str
    box: tuple[float, ...]
    """Where it lies in the square picture: left, top, width and height, as fractions."""


class Picture(NamedTuple):
    words: Words
    url: str
    parts: tuple[Part, ...]

    def face(self, part: int | None = None) -> Element:
        size, url = ("large", self.url) if part is None else ("small", self.parts[part].url)
        return el(f"span.face.{size}", el("img", src=url, alt="", draggable=False))

    def highlight(self, part: int) -> Element:
        """To lay over the large face: dims all but one part."""
        url, (x, y, w, h) = self.parts[part]
        return el("span.highlight", dom.styled(el("img", src=url, alt=""), x=x, y=y, w=w, h=h))


def picture(name: str) -> Picture:
    drawing = f"scenes/{name}"
    parts = (f"{drawing}/{part}" for part in SCENES[name].parts)
    return Picture(
        scene_words(name),
        art.url(drawing),
        tuple(Part(art.url(part), art.box(part)) for part in parts),
    )


def back(size: Size) -> Element:
    return el(f"span.back.{size}", art.image(f"cards/back-{size}"))


async def deck_names() -> dict[str, str]:
    """By id. The built-in scenes come first, as ""."""
    return {"": _("Built-in pictures")}


async def deck_pictures(deck: str) -> list[Picture]:
    return [picture(name) for name in SCENES]
