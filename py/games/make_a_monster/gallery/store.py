"""The album on this device."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from engine.i18n import N_
from engine.records import Record
from engine.saves import Save
from games.make_a_monster.gallery.album import Album, Kept, finished_in, read_album
from games.make_a_monster.gallery.names import silly_name
from ui.storage import Slot

_slot = Slot("gallery", N_("Monster gallery"), read_album)
_remembered: set[str] = set()
"""Spares the storage a visit at each move of a game that goes on after a win."""


def load() -> Album:
    return _slot.load() or Album()


@contextmanager
def changing() -> Iterator[Album]:
    """Starts from what is stored now, as another tab may have changed it."""
    album = load()
    yield album
    _slot.save(album.record())


def remember(save: Save) -> None:
    finished = finished_in(save)
    if finished.keys() <= _remembered:
        return
    with changing() as album:
        for monster_id, parts in finished.items():
            if not album.has_met(monster_id):
                album.add(Kept(monster_id, parts, silly_name(album.names)))
    _remembered.update(finished)


class GalleryKeepsakes:
    async def export(self) -> Record:
        return load().record()

    async def check(self, record: Record) -> Callable[[], Awaitable[None]]:
        incoming = read_album(record)

        async def add() -> None:
            with changing() as album:
                album.merge(incoming)

        return add
