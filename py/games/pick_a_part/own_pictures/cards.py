"""Stored pictures made ready for the table, the picture book and the printer."""

from collections.abc import Iterable
from contextlib import suppress

from engine.i18n import _
from engine.lines import Line
from engine.records import Unreadable
from games.pick_a_part.narration import Words
from games.pick_a_part.own.formats import Media, OwnPicture
from games.pick_a_part.own.library import Library
from games.pick_a_part.own_pictures import photos
from games.pick_a_part.own_pictures.store import Store
from games.pick_a_part.scenes import SCENES
from games.pick_a_part.ui.pictures import Part, Picture, scene


class Cards:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._images: dict[str, tuple[str, tuple[Part, ...], list[object]]] = {}
        """A picture's content never changes, so this never goes stale."""

    async def library(self) -> Library:
        """Play goes on without storage: then the library is empty."""
        try:
            return await self._store.load()
        except Unreadable:
            return Library({}, {})

    async def load(self, names: Iterable[str]) -> dict[str, Picture]:
        """Scenes and own pictures by name, without any that are lost."""
        names = list(names)
        scenes = {name: scene(name) for name in names if name in SCENES}
        found = scenes | (await self._load_own(names) if len(scenes) < len(names) else {})
        return {name: found[name] for name in names if name in found}

    async def deck_names(self) -> dict[str, str]:
        """By id. The built-in scenes come first, as ""."""
        decks = (await self.library()).playable()
        return {"": _("Built-in pictures")} | {deck.id: deck.name for deck in decks.values()}

    async def deck_pictures(self, deck: str) -> list[Picture]:
        """Those of the built-in scenes, if there is no such deck."""
        found = (await self.library()).playable().get(deck) if deck else None
        return list((await self.load(found.pictures if found else SCENES)).values())

    async def _load_own(self, names: Iterable[str]) -> dict[str, Picture]:
        known = (await self.library()).pictures
        wanted = [known[name] for name in names if name in known]
        with suppress(Unreadable):
            for key, media in (
                await self._store.media(p.id for p in wanted if p.id not in self._images)
            ).items():
                with suppress(Unreadable):
                    await self._cut_out(known[key], media)
        return {
            picture.id: self._in_words(picture) for picture in wanted if picture.id in self._images
        }

    async def _cut_out(self, picture: OwnPicture, media: Media) -> None:
        image = await photos.open_stored(media.image)
        parts = tuple(Part(photos.url(photos.jpeg(image, box)), box) for box in picture.boxes)
        recordings = [photos.blob(voice, "audio/wav") if voice else None for voice in media.voices]
        self._images[picture.id] = photos.url(media.image), parts, recordings

    def _in_words(self, picture: OwnPicture) -> Picture:
        url, parts, recordings = self._images[picture.id]
        title, *names = (
            Line(name, recording=voice)
            for name, voice in zip(picture.names, recordings, strict=True)
        )
        found = Line(_("You found it!"))
        return Picture(Words(title, tuple(names), (found,) * len(names)), url, parts)
