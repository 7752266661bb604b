"""Which child is playing, and where each child's own records are kept.

The first child's records keep the names that they had before the device knew any children. Naming
that child therefore moves nothing and writes one record, so it cannot be left half done.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Generic, NamedTuple, TypeVar

from engine.i18n import N_
from engine.records import Record
from engine.seats import Seat
from family.children.roster import Roster, read_roster
from storage.browser.local import Slot, Storage

T = TypeVar("T")


class Belonging(NamedTuple, Generic[T]):
    """A record of which every child has their own, such as a saved game or a gallery."""

    name: str
    title: str
    """Names it in a message, and is translated there."""
    read: Callable[[Record], T]
    describe: Callable[[T], str] = lambda _held: ""
    """What would be lost with the child, as in "3 monsters"."""
    merge: Callable[[T, T], Record] | None = None
    """Joins what is here and what a file brings. Without it, the file's replaces what is here."""
    rejoin: Callable[[T, T], Record | None] | None = None
    """Joins what is here and what was once set aside, where `merge` would not do."""


class Children:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._slot = Slot(storage, "children", N_("Children"), read_roster)
        self._slot.bring_back()
        self._slots: dict[str, Slot[Any]] = {}
        self.roster = Roster()
        self.playing = ""
        """This tab's child. Another tab's choice must not change it in the middle of a game."""

    def refresh(self) -> Roster:
        """Read what is stored, if it is new to this tab."""
        if self._slot.changed_elsewhere():
            self._take(self._slot.load() or Roster())
        return self.roster

    def change(self, edit: Callable[[Roster], Roster]) -> None:
        self._take(edit(self.refresh()))
        self._slot.save(self.roster.record())

    def choose(self, child: str) -> None:
        if self.refresh().find(child):
            self.playing = child
            self.change(lambda roster: replace(roster, playing=child))

    @property
    def ids(self) -> list[str]:
        return [child.id for child in self.roster.children] or [""]

    def is_first(self, child: str) -> bool:
        return child in ("", self.roster.first)

    def owner_of(self, seat: Seat) -> str:
        """Who keeps what a seat earns. For a guest or a robot, that is the child who is playing."""
        return seat.child if self.roster.find(seat.child) else self.playing

    def slot(self, belonging: Belonging[T], child: str | None = None) -> Slot[T]:
        """Where one child's record is. By default that is the child who is playing."""
        child = self.playing if child is None else child
        name = belonging.name if self.is_first(child) else f"child:{child}:{belonging.name}"
        if name not in self._slots:
            self._slots[name] = Slot(self._storage, name, belonging.title, belonging.read)
            self._slots[name].bring_back(belonging.rejoin or belonging.merge)
        return self._slots[name]

    def _take(self, roster: Roster) -> None:
        self.roster = roster
        if not roster.find(self.playing):
            self.playing = roster.playing
