"""A picture as the page shows it: its words, its images, and the faces and backs of its cards."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.i18n import _
from games.pick_a_part.narration import Words, scene_words
from games.pick_a_part.scenes import SCENES
from games.pick_a_part.state import Size
from ui.page import art, dom, notices
from ui.page.dom import Element, el


class Part(NamedTuple):
    source: str
    """The name of a drawing, or the `blob:` address of a photo."""
    box: tuple[float, ...]
    """Where it lies in the square picture: left, top, width and height, as fractions."""


class Picture(NamedTuple):
    words: Words
    source: str
    parts: tuple[Part, ...]

    def face(self, part: int | None = None) -> Element:
        size, source = (
            ("large", self.source) if part is None else ("small", self.parts[part].source)
        )
        return el(f"span.face.{size}", _image(source))

    def highlight(self, part: int) -> Element:
        """To lay over the large face: dims all but one part."""
        source, (x, y, w, h) = self.parts[part]
        return el("span.highlight", dom.styled(_image(source), x=x, y=y, w=w, h=h))


_prepared: dict[str, Picture | str] = {}
"""The own pictures of the game in hand. For one that is lost, the scene that stands in."""


def picture(name: str) -> Picture:
    """A built-in scene, or any picture that has been through `prepare`."""
    found = _prepared.get(name, name)
    return _scene(found) if isinstance(found, str) else found


async def prepare(names: Sequence[str]) -> None:
    """The save goes on naming a lost picture, which returns if a backup brings it back."""
    own = await load(name for name in names if name not in SCENES)
    lost = [name for name in names if name not in SCENES and name not in own]
    unused = (scene for scene in SCENES if scene not in names)
    _prepared.clear()
    _prepared.update(own)
    _prepared.update(zip(lost, unused, strict=False))
    if lost:
        notices.tell(
            _("A picture in this game is no longer on this device, so another takes its place.")
        )


async def load(names: Iterable[str]) -> dict[str, Picture]:
    """Scenes and own pictures by name, without any that are lost."""
    names, own = list(names), {}
    if any(name not in SCENES for name in names):
        from games.pick_a_part.own_pictures import cards

        own = await cards.load(names)
    return {name: own.get(name) or _scene(name) for name in names if name in own or name in SCENES}


async def deck_names() -> dict[str, str]:
    """By id. The built-in scenes come first, as ""."""
    from games.pick_a_part.own_pictures import cards

    decks = (await cards.library()).playable()
    return {"": _("Built-in pictures")} | {deck.id: deck.name for deck in decks.values()}


async def deck_pictures(deck: str) -> list[Picture]:
    """Those of the built-in scenes, if there is no such deck."""
    from games.pick_a_part.own_pictures import cards

    found = (await cards.library()).playable().get(deck) if deck else None
    return list((await load(found.pictures if found else SCENES)).values())


def back(size: Size) -> Element:
    return el(f"span.back.{size}", art.image(f"cards/back-{size}"))


def _image(source: str) -> Element:
    """Decoded before it is drawn, or a photo's card would turn over blank for a moment."""
    # Only now, as making an address takes milliseconds, and a table would need up to 48.
    url = source if source.startswith("blob:") else art.url(source)
    return el("img", decoding="sync", src=url, alt="", draggable=False)


def _scene(name: str) -> Picture:
    drawing = f"scenes/{name}"
    parts = (f"{drawing}/{part}" for part in SCENES[name].parts)
    return Picture(
        scene_words(name),
        drawing,
        tuple(Part(part, art.box(part)) for part in parts),
    )
