"""The library as stored. A record that cannot be read is passed over and left untouched."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, TypeVar

from engine.i18n import _
from engine.records import Record, Unreadable, damaged, dump, get_list, parse
from games.pick_a_part import GAME
from games.pick_a_part.own import formats
from games.pick_a_part.own.formats import Bundle, Media
from games.pick_a_part.own.library import Library
from games.pick_a_part.own_pictures import database, photos
from ui.device.storage import game_slot
from ui.page import notices

T = TypeVar("T")
Changes = dict[tuple[str, str], str | None]

_one_at_a_time = asyncio.Lock()
_reported: set[str] = set()


async def load() -> Library:
    """Raises `Unavailable`, as does all that follows."""
    pictures = [_listed(formats.read_picture, text) for text in await _texts("pictures")]
    decks = [_listed(formats.read_deck, text) for text in await _texts("decks")]
    return Library({p.id: p for p in pictures if p}, {deck.id: deck for deck in decks if deck})


async def media(ids: Iterable[str]) -> dict[str, Media]:
    return await _read_each("media", ids, formats.read_media)


async def thumbnails(ids: Iterable[str]) -> dict[str, bytes]:
    return await _read_each("thumbnails", ids, formats.read_image)


async def add(bundle: Bundle, small_images: Mapping[str, bytes]) -> Library:
    """`small_images` are from `make_thumbnails`."""
    images: Changes = {}
    for key, each in bundle.media.items():
        small = {"version": formats.VERSION, "image": formats.as_text(small_images[key])}
        images["media", key], images["thumbnails", key] = dump(each.record()), dump(small)
    return await change(lambda library: library.adding(bundle.pictures, bundle.decks), images)


async def make_thumbnails(bundle: Bundle) -> dict[str, bytes]:
    """Raises `Unreadable` unless this browser can show every image."""
    return {key: await photos.thumbnail(each.image) for key, each in bundle.media.items()}


async def change(edit: Callable[[Library], Library], images: Changes | None = None) -> Library:
    """Edit what is stored now, which another tab may have changed, and write the difference."""
    async with _one_at_a_time:
        old, arriving = await load(), images or {}
        # What has just arrived stays: a backup's saved game is stored after its pictures.
        new = edit(old).swept({*saved_pictures(), *(key for _store, key in arriving)})
        changes = _difference("pictures", old.pictures, new.pictures)
        changes |= _difference("decks", old.decks, new.decks)
        for key in old.pictures.keys() - new.pictures.keys():
            changes["media", key] = changes["thumbnails", key] = None
        if changes or arriving:
            await database.write(changes | arriving)
        return new


def saved_game() -> Record:
    return game_slot(GAME, lambda record: record).load() or {}


def saved_pictures() -> list[str]:
    try:
        return get_list(saved_game(), "pictures", str)
    except Unreadable:
        return []


def _difference(store: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> Changes:
    changes: Changes = {(store, key): None for key in old.keys() - new.keys()}
    return changes | {(store, k): dump(v.record()) for k, v in new.items() if old.get(k) != v}


async def _texts(store: str) -> list[str]:
    return [str(text) for text in await database.read_all(store)]


async def _read_each(store: str, ids: Iterable[str], read: Callable[[Record], T]) -> dict[str, T]:
    texts = await database.read(store, ids)
    return {key: value for key, text in texts.items() if (value := _checked(read, text))}


def _checked(read: Callable[[Record], T], text: object) -> T | None:
    try:
        if not isinstance(text, str):
            raise damaged("image")
        return read(parse(text))
    except Unreadable as error:
        message = _("{title}: this could not be opened, and was set aside untouched. {reason}")
        message = message.format(title=_("Own pictures"), reason=error)
        if message not in _reported:
            _reported.add(message)
            notices.tell(message)
        return None


_listed = lru_cache(maxsize=2000)(_checked)
"""Every change reads the whole list again, and nearly all of it is as it was."""
