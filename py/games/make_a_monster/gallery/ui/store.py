"""The album on this device."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from engine.i18n import N_
from engine.records import Record
from engine.saves import Save
from games.make_a_monster.gallery.album import Album, Kept, finished_in, read_album
from games.make_a_monster.gallery.names import silly_name
from ui.device.storage import Slot

_slot = Slot("gallery", N_("Monster gallery"), read_album)
_album: Album | None = None


def load() -> Album:
    """Read anew only if another tab has changed it."""
    global _album
    if _album is None or _slot.changed_elsewhere():
        _album = _slot.load() or Album()
    return _album


@contextmanager
def changing() -> Iterator[Album]:
    album = load()
    yield album
    _slot.save(album.record())


def remember(save: Save) -> None:
    for monster_id, parts in finished_in(save).items():
        if not load().has_met(monster_id):
            with changing() as album:
                album.add(Kept(monster_id, parts, silly_name(album.names)))


class GalleryKeepsakes:
    async def export(self) -> Record:
        return load().record()

    async def check(self, record: Record) -> Callable[[], Awaitable[None]]:
        incoming = read_album(record)

        async def add() -> None:
            with changing() as album:
                album.merge(incoming)

        return add
