"""The library as stored. A record that cannot be read is passed over and left untouched."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, TypeVar

from engine.i18n import _
from engine.records import Record, Unreadable, damaged, dump, parse
from engine.saves import Save
from games.pick_a_part.own import formats
from games.pick_a_part.own.formats import Bundle, Media
from games.pick_a_part.own.library import Library
from games.pick_a_part.own_pictures import database, photos
from ui.device.saved_games import SavedGames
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

    async def add(self, bundle: Bundle, small_images: Mapping[str, bytes]) -> Library:
        """`small_images` are from `make_thumbnails`."""
        images: Changes = {}
        for key, each in bundle.media.items():
            small = {"version": formats.VERSION, "image": formats.as_text(small_images[key])}
            images["media", key], images["thumbnails", key] = dump(each.record()), dump(small)
        return await self.change(
            lambda library: library.adding(bundle.pictures, bundle.decks), images
        )

    async def change(
        self, edit: Callable[[Library], Library], images: Changes | None = None
    ) -> Library:
        """Edit what is stored now, which another tab may have changed, and write the difference."""
        # Leaving the screen that asked for a change must not cut it short.
        return await asyncio.shield(self._change(edit, images))

    async def _change(self, edit: Callable[[Library], Library], images: Changes | None) -> Library:
        async with self._one_at_a_time:
            old, arriving = await self.load(), images or {}
            # What has just arrived stays: a backup's saved game is stored after its pictures.
            new = edit(old).swept({*self.saved_pictures(), *(key for _store, key in arriving)})
            changes = _difference("pictures", old.pictures, new.pictures)
            changes |= _difference("decks", old.decks, new.decks)
            for key in old.pictures.keys() - new.pictures.keys():
                changes["media", key] = changes["thumbnails", key] = None
            if changes or arriving:
                await database.write(changes | arriving)
            return new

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


async def make_thumbnails(bundle: Bundle) -> dict[str, bytes]:
    """Raises `Unreadable` unless this browser can show every image."""
    return {key: await photos.thumbnail(each.image) for key, each in bundle.media.items()}


def _difference(store: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> Changes:
    changes: Changes = {(store, key): None for key in old.keys() - new.keys()}
    return changes | {(store, k): dump(v.record()) for k, v in new.items() if old.get(k) != v}


async def _texts(store: str) -> list[str]:
    return [str(text) for text in await database.read_all(store)]
