"""The stars of the picture book: one for each part that a child has touched."""

from collections.abc import Sequence

from pictures.cards import PARTS
from storage.marks import Marks
from storage.store import Store


class BookStars(Marks):
    """All of one child's stars, each named by its picture and the number of its part."""


class Stars:
    """Reads and adds to one child's stars on one page."""

    def __init__(self, store: Store, child: str, ids: Sequence[str]) -> None:
        """`ids` are the picture's id and any that it had before an edit."""
        self._store = store
        self.child = child
        self._ids = ids

    def has(self, part: int) -> bool:
        return any(f"{picture}/{part}" in self._all().names for picture in self._ids)

    def has_all(self) -> bool:
        return all(map(self.has, range(PARTS)))

    def add(self, part: int) -> None:
        if self.child:
            self._store.set(self._all().adding(f"{self._ids[0]}/{part}"), self.child)

    def _all(self) -> BookStars:
        return self._store.get(BookStars, self.child) if self.child else BookStars()
