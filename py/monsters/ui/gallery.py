"""Each child's album on this device."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from engine.i18n import N_, _, ngettext
from engine.records import Record
from family.children.ui.children import Belonging
from monsters.album import Album, Kept, Parts, read_album
from monsters.names import silly_name
from monsters.parts import SLOTS
from monsters.words import NAMES
from storage.browser.local import Slot
from ui.services import Ui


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

    def load(self) -> Album:
        """Read the album anew, as another tab or a restored backup may have changed it."""
        return self._slot.load() or Album()

    @contextmanager
    def changing(self) -> Iterator[Album]:
        album = self.load()
        yield album
        self._slot.save(album.record())

    def keep_once(self, monster_id: str, parts: Parts) -> None:
        """Keep a monster under a new name, unless it was kept before."""
        if not self.load().has_met(monster_id):
            with self.changing() as album:
                album.add(Kept(monster_id, parts, silly_name(album.names)))

    def residents(self) -> list[Kept]:
        """The monsters, newest first. The last is one that every child has."""
        first = Kept("first", ("green",) * len(SLOTS), _(NAMES["green"]))
        return [*reversed(self.load().monsters.values()), first]


def gallery_of(ui: Ui, child: str | None = None) -> Gallery:
    """A child's gallery, by default that of the child who is playing."""
    return Gallery(ui.children.slot(GALLERY, child))


class GalleryCollection:
    """Puts a gallery into a backup and takes it out.

    The gallery is that of the child who is playing, whom a restore may change.
    """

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
