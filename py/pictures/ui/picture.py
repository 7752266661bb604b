"""A picture as the page shows it: its words, its images, and the faces and backs of its cards."""

import asyncio
import json
from collections.abc import Sequence
from typing import NamedTuple

from pictures.acts.general import general_script
from pictures.acts.script import Script, read_script
from pictures.cards import Size
from pictures.scenes import SCENES
from pictures.words import Words, scene_words
from ui.page import art, dom
from ui.page.dom import el
from ui.page.element import Element


class Part(NamedTuple):
    """The image of one part of a picture, and where it lies."""

    source: str
    """The name of a drawing, or the `blob:` address of a photo."""
    box: tuple[float, ...]
    """Where it lies in the square picture: left, top, width and height, as fractions."""


class Picture(NamedTuple):
    """A scene or an own picture, ready to be drawn as cards."""

    words: Words
    source: str
    parts: tuple[Part, ...]

    def face(self, part: int | None = None) -> Element:
        size, source = (
            ("large", self.source) if part is None else ("small", self.parts[part].source)
        )
        return el(f"span.face.{size}", image(source))

    def script(self) -> Script:
        """Return the picture's layers and what they do."""
        if is_photo(self.source):
            return general_script(self.source, self.parts)
        return read_script(json.loads(art.svg(self.source.replace("scenes/", "acts/"))))

    def highlight(self, part: int) -> Element:
        """Make an overlay for the large face that dims all but one part."""
        source, (x, y, w, h) = self.parts[part]
        return el("span.highlight", dom.styled(image(source), x=x, y=y, w=w, h=h))


def back(size: Size) -> Element:
    return el(f"span.back.{size}", art.image(f"cards/back-{size}"))


def image(source: str) -> Element:
    """Make an <img> that is decoded before it is drawn.

    Otherwise a photo's card would turn over blank for a moment.
    """
    url = source if is_photo(source) else art.url(source)
    return el("img", decoding="sync", src=url, alt="", draggable=False)


async def keep_faces_ready(pictures: Sequence[Picture]) -> None:
    """Load some pictures' cards one at a time, out of the page, and hold them until cancelled.

    Each takes milliseconds, and a table has up to 48. Neither its first frame nor a tap has time.
    """
    await asyncio.sleep(0.5)
    held = []
    parts = [part for picture in pictures for part in picture.parts]
    for source in [picture.source for picture in pictures] + [part.source for part in parts]:
        held.append(image(source))
        await asyncio.sleep(0.02)
    await asyncio.Future()


def is_photo(source: str) -> bool:
    return source.startswith("blob:")


def scene(name: str) -> Picture:
    drawing = f"scenes/{name}"
    parts = (f"{drawing}/{part}" for part in SCENES[name].parts)
    return Picture(
        scene_words(name),
        drawing,
        tuple(Part(part, art.box(part)) for part in parts),
    )
