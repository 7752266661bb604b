"""The library as stored. A record that cannot be read is passed over and left untouched."""

import asyncio
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar

from engine.i18n import _
from engine.records import Record, Unreadable, damaged, dump, parse
from engine.saves import Save
from pictures.own import formats
from pictures.own.formats import Deck, Media, OwnPicture
from pictures.own.library import Library
from pictures.own.ui import photos
from storage.browser import database
from storage.browser.saved_games import SavedGames
from ui.page.notices import Notices

T = TypeVar("T")
Changes = dict[tuple[str, str], str | None]


class Store:
    def __init__(self, notices: Notices, everyones_saves: Callable[[], list[SavedGames]]) -> None:
        self._everyones_saves = everyones_saves
        self._notices = notices
        self._one_at_a_time = asyncio.Lock()
        self._reported: set[str] = set()
        # Every change reads the whole list again, and nearly all of it is as it was.
        self._listed = lru_cache(maxsize=2000)(self._checked)

    async def load(self) -> Library:
        """Raises `Unavailable`, as does all that follows."""
        pictures = [self._listed(formats.read_picture, text) for text in await _texts("pictures")]
        decks = [self._listed(formats.read_deck, text) for text in await _texts("decks")]
        return Library({p.id: p for p in pictures if p}, {deck.id: deck for deck in decks if deck})

    async def media(self, ids: Iterable[str]) -> dict[str, Media]:
        return await self._read_each("media", ids, formats.read_media)

    async def thumbnails(self, ids: Iterable[str]) -> dict[str, bytes]:
        return await self._read_each("thumbnails", ids, formats.read_image)

    async def stage(self, picture: str, media: Media) -> None:
        """Store what is large about a picture. Nothing shows it until the picture is added.

        Raises `Unreadable` unless this browser can show the image.
        """
        small = formats.as_text(await photos.thumbnail(media.image))
        changes: Changes = {}
        changes["thumbnails", picture] = dump({"version": formats.VERSION, "image": small})
        changes["media", picture] = dump(media.record())
        # What is here stays, as the file that this comes from may yet be refused.
        if not (await database.has("media", picture) and await self._is_whole(picture)):
            await database.write(changes)

    async def add(self, pictures: Sequence[OwnPicture], decks: Iterable[Deck] = ()) -> Library:
        """The pictures must have been staged."""
        arriving = {picture.id for picture in pictures}
        return await self.change(lambda library: library.adding(pictures, decks), arriving)

    async def tidy(self) -> None:
        """Erase what was staged and never added."""
        with suppress(database.Unavailable):
            async with self._one_at_a_time:
                if unused := await database.keys("media") - await database.keys("pictures"):
                    await database.write(_erasing(unused))

    async def change(
        self, edit: Callable[[Library], Library], arriving: Set[str] = frozenset()
    ) -> Library:
        """Edit what is stored now, which another tab may have changed, and write the difference."""
        # Leaving the screen that asked for a change must not cut it short.
        return await asyncio.shield(self._change(edit, arriving))

    async def _change(self, edit: Callable[[Library], Library], arriving: Set[str]) -> Library:
        async with self._one_at_a_time:
            if arriving and not arriving <= await database.keys("media"):
                raise Unreadable(_("Another tab got in the way. Try again."))
            old = await self.load()
            new = edit(old).swept({*self.saved_pictures(), *arriving})
            changes = _difference("pictures", old.pictures, new.pictures)
            changes |= _difference("decks", old.decks, new.decks)
            changes |= _erasing(old.pictures.keys() - new.pictures.keys())
            if changes:
                await database.write(changes)
            return new

    async def _is_whole(self, picture: str) -> bool:
        return bool(await self.media([picture]) and await self.thumbnails([picture]))

    def saved_games(self) -> list[Save]:
        """Those of every child."""
        slots = (slot for each in self._everyones_saves() for slot in (each.latest, each.earlier))
        return [save for slot in slots if (save := slot.peek())]

    def saved_pictures(self) -> list[str]:
        return [picture for save in self.saved_games() for picture in save.pictures]

    async def _read_each(
        self, store: str, ids: Iterable[str], read: Callable[[Record], T]
    ) -> dict[str, T]:
        texts = await database.read(store, ids)
        return {key: value for key, text in texts.items() if (value := self._checked(read, text))}

    def _checked(self, read: Callable[[Record], T], text: object) -> T | None:
        try:
            if not isinstance(text, str):
                raise damaged("image")
            return read(parse(text))
        except Unreadable as error:
            message = _("{title}: this could not be opened, and was set aside untouched. {reason}")
            message = message.format(title=_("Own pictures"), reason=error)
            if message not in self._reported:
                self._reported.add(message)
                self._notices.tell(message)
            return None


def _erasing(pictures: Iterable[str]) -> Changes:
    return {(store, picture): None for picture in pictures for store in ("media", "thumbnails")}


def _difference(store: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> Changes:
    changes: Changes = {(store, key): None for key in old.keys() - new.keys()}
    return changes | {(store, k): dump(v.record()) for k, v in new.items() if old.get(k) != v}


async def _texts(store: str) -> list[str]:
    return [str(text) for text in await database.read_all(store)]
