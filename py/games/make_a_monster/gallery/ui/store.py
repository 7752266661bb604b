"""The album on this device, which is also this game's `Collection` in a backup."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from engine.i18n import N_
from engine.records import Record
from engine.saves import Save
from games.make_a_monster.gallery.album import Album, Kept, finished_in, read_album
from games.make_a_monster.gallery.names import silly_name
from ui.device.storage import Slot, Storage


class Gallery:
    def __init__(self, storage: Storage) -> None:
        self._slot = Slot(storage, "gallery", N_("Monster gallery"), read_album)
        self._album: Album | None = None
        self.on_the_workbench: dict[str, str] = {}
        """The workshop's colours by slot, kept here so that leaving that screen loses nothing."""

    def load(self) -> Album:
        """Read anew only if another tab has changed it."""
        if self._album is None or self._slot.changed_elsewhere():
            self._album = self._slot.load() or Album()
        return self._album

    @contextmanager
    def changing(self) -> Iterator[Album]:
        album = self.load()
        yield album
        self._slot.save(album.record())

    def remember(self, save: Save) -> None:
        for monster_id, parts in finished_in(save).items():
            if not self.load().has_met(monster_id):
                with self.changing() as album:
                    album.add(Kept(monster_id, parts, silly_name(album.names)))

    async def export(self) -> Record:
        return self.load().record()

    async def check(self, record: Record) -> Callable[[], Awaitable[None]]:
        incoming = read_album(record)

        async def add() -> None:
            with self.changing() as album:
                album.merge(incoming)

        return add
