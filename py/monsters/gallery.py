"""One child's album, as the device keeps it."""

from engine.i18n import _
from monsters.album import Album, Kept, Parts
from monsters.names import silly_name
from monsters.parts import SLOTS
from monsters.words import NAMES
from storage.store import Store


class Gallery:
    """Reads and changes one child's monsters. Every change is stored at once."""

    def __init__(self, store: Store, child: str) -> None:
        self._store = store
        self.child = child

    def load(self) -> Album:
        """Return the album as it is stored now. It is shared, and must not be changed."""
        return self._store.get(Album, self.child)

    def keep(self, monster_id: str, parts: Parts, paint: str = "") -> Kept:
        """Keep a monster under a new name, or return it as it was kept before."""
        with self._store.changing(Album, self.child) as album:
            return album.add(Kept(monster_id, parts, silly_name(album.names), paint))

    def rename(self, monster_id: str, name: str) -> None:
        with self._store.changing(Album, self.child) as album:
            album.rename(monster_id, name, self._store.now())

    def repaint(self, monster_id: str, paint: str) -> None:
        with self._store.changing(Album, self.child) as album:
            album.repaint(monster_id, paint, self._store.now())

    def delete(self, monster_id: str) -> None:
        with self._store.changing(Album, self.child) as album:
            album.delete(monster_id)

    def residents(self) -> list[Kept]:
        """Return the monsters, newest first. The last is one that every child has."""
        first = Kept("first", ("green",) * len(SLOTS), _(NAMES["green"]))
        return [*reversed(self.load().monsters.values()), first]
