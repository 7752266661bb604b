"""Stored pictures made ready for the table, the picture book and the printer."""

from collections.abc import Iterable
from contextlib import suppress

from engine.i18n import _
from engine.lines import Line
from engine.records import Unreadable
from games.pick_a_part.narration import Words
from games.pick_a_part.own.formats import Media, OwnPicture
from games.pick_a_part.own.library import Library
from games.pick_a_part.own_pictures import photos, store
from games.pick_a_part.ui.pictures import Part, Picture

_images: dict[str, tuple[str, tuple[Part, ...], list[object]]] = {}
"""A picture's content never changes, so this never goes stale."""


async def library() -> Library:
    """Play goes on without storage: then the library is empty."""
    try:
        return await store.load()
    except Unreadable:
        return Library({}, {})


async def load(names: Iterable[str]) -> dict[str, Picture]:
    """Those of the pictures that can be had."""
    known = (await library()).pictures
    wanted = [known[name] for name in names if name in known]
    with suppress(Unreadable):
        for key, media in (await store.media(p.id for p in wanted if p.id not in _images)).items():
            with suppress(Unreadable):
                await _cut_out(known[key], media)
    return {picture.id: _in_words(picture) for picture in wanted if picture.id in _images}


async def _cut_out(picture: OwnPicture, media: Media) -> None:
    image = await photos.open_stored(media.image)
    parts = tuple(Part(photos.url(photos.jpeg(image, box)), box) for box in picture.boxes)
    recordings = [photos.blob(voice, "audio/wav") if voice else None for voice in media.voices]
    _images[picture.id] = photos.url(media.image), parts, recordings


def _in_words(picture: OwnPicture) -> Picture:
    url, parts, recordings = _images[picture.id]
    title, *names = (
        Line(name, recording=voice) for name, voice in zip(picture.names, recordings, strict=True)
    )
    found = Line(_("You found it!"))
    return Picture(Words(title, tuple(names), (found,) * len(names)), url, parts)
