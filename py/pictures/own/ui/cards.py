"""Stored pictures made ready for the table, the picture book and the printer."""

from collections.abc import Iterable
from contextlib import suppress

from engine.lines import S_, line, typed
from engine.records import Unreadable
from pictures.own.formats import Media, OwnPicture
from pictures.own.library import Library
from pictures.own.ui import photos
from pictures.own.ui.stored_library import StoredLibrary
from pictures.scenes import SCENES
from pictures.towers.tower import is_tower
from pictures.towers.ui.library import ThingLibrary
from pictures.ui.picture import Part, Picture, scene
from pictures.words import Words
from storage.browser import blobs


class Cards:
    """Loads pictures by name, and cuts own pictures into cards."""

    def __init__(self, store: StoredLibrary, things: ThingLibrary) -> None:
        self._things = things
        self._store = store
        self._images: dict[str, tuple[str, tuple[Part, ...], list[object]]] = {}
        """A picture's content never changes, so this never goes stale."""

    async def library(self) -> Library:
        """Load the library. It is empty if storage fails, so that play goes on."""
        try:
            return await self._store.load()
        except Unreadable:
            return Library()

    async def load(self, names: Iterable[str]) -> dict[str, Picture]:
        """Load scenes, towers and own pictures by name, leaving out any that are lost."""
        names = list(names)
        found = {name: scene(name) for name in names if name in SCENES}
        if any(map(is_tower, names)) and await self._things.load():
            towers = filter(None, map(self._things.find, names))
            found |= {tower.id: self._things.picture(tower) for tower in towers}
        if found.keys() < set(names):
            found |= await self._load_own(names)
        return {name: found[name] for name in names if name in found}

    async def _load_own(self, names: Iterable[str]) -> dict[str, Picture]:
        known = (await self.library()).pictures
        wanted = [known[name] for name in names if name in known]
        for picture in wanted:  # One at a time, as a book or a printout may have hundreds.
            with suppress(Unreadable):
                if picture.id not in self._images:
                    for media in (await self._store.media([picture.id])).values():
                        await self._cut_out(picture, media)
        return {
            picture.id: self._in_words(picture) for picture in wanted if picture.id in self._images
        }

    async def _cut_out(self, picture: OwnPicture, media: Media) -> None:
        async with photos.opened(media.image) as image:
            parts = tuple(Part(photos.url(photos.jpeg(image, box)), box) for box in picture.boxes)
        recordings = [
            blobs.make(voice, kind="audio/wav") if voice else None for voice in media.voices
        ]
        self._images[picture.id] = photos.url(media.image), parts, recordings

    def _in_words(self, picture: OwnPicture) -> Picture:
        url, parts, recordings = self._images[picture.id]
        title, *names = (
            typed(name, voice) for name, voice in zip(picture.names, recordings, strict=True)
        )
        found = line(S_("You found it!"))
        return Picture(Words(title, tuple(names), (found,) * len(names)), url, parts)
