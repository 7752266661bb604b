"""Each child's album on this device."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from engine.i18n import N_, ngettext
from engine.records import Record
from engine.saves import Save
from family.children.ui.children import Belonging
from monsters.album import Album, Kept, finished_in, id_of, read_album
from monsters.names import silly_name
from storage.browser.local import Slot
from toys.workshop.postcards import Draft


def _describe(album: Album) -> str:
    count = len(album.monsters)
    return (
        ngettext("{count} monster", "{count} monsters", count).format(count=count) if count else ""
    )


def _merge(here: Album, incoming: Album) -> Record:
    here.merge(incoming)
    return here.record()


GALLERY = Belonging("gallery", N_("Monster gallery"), read_album, _describe, _merge)


class Gallery:
    """One child's monsters."""

    def __init__(self, slot: Slot[Album]) -> None:
        self._slot = slot
        self.on_the_workbench = Draft()
        """It is held here so that leaving the workshop loses nothing."""

    def load(self) -> Album:
        """It is read anew each time, as another tab or a restored backup may have changed it."""
        return self._slot.load() or Album()

    @contextmanager
    def changing(self) -> Iterator[Album]:
        album = self.load()
        yield album
        self._slot.save(album.record())

    def receive(self, postcard: Draft) -> Draft:
        """A postcard goes on the workbench only if that is empty, so it destroys nothing."""
        if not self.on_the_workbench.colours:
            self.on_the_workbench = postcard
        return postcard

    def remember(self, save: Save, seat: int) -> None:
        """Keep the monster that a player has finished, unless it was kept before."""
        monster_id = id_of(save, seat)
        if not self.load().has_met(monster_id):
            with self.changing() as album:
                parts = finished_in(save)[monster_id]
                album.add(Kept(monster_id, parts, silly_name(album.names)))


class GalleryCollection:
    """The gallery in a backup: that of the child who is playing, whom a restore may change."""

    def __init__(self, gallery: Callable[[], Gallery]) -> None:
        self._gallery = gallery

    async def export(self) -> Record:
        return self._gallery().load().record()

    async def check(self, record: Record) -> Callable[[], Awaitable[None]]:
        incoming = read_album(record)

        async def add() -> None:
            with self._gallery().changing() as album:
                album.merge(incoming)

        return add
