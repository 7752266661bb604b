"""The games and special cards that each child has been shown."""

from collections.abc import Iterable

from engine.seats import Seat
from storage.marks import Marks
from storage.store import Store


class Lessons(Marks):
    """One child's lessons, by name."""


def is_new(store: Store, seats: Iterable[Seat], lesson: str) -> bool:
    """Whether a child in one of these seats has yet to be shown a lesson."""
    return any(lesson not in store.get(Lessons, seat.child).names for seat in seats if seat.child)


def note_shown(store: Store, seats: Iterable[Seat], lesson: str) -> None:
    for child in (seat.child for seat in seats if seat.child):
        store.set(store.get(Lessons, child).adding(lesson), child)
