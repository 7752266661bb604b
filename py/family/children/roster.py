"""The children who share a device. The format is in docs/developers/storage.md."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import product
from random import SystemRandom

from engine.records import Record, check_version, damaged, get, get_list
from engine.seats import ANIMALS, COLOURS, PERSON, Seat, read_seat

VERSION = 1
MOST = 40

_ID = re.compile("[0-9a-f]{12}")


@dataclass(frozen=True)
class Child:
    id: str
    avatar: str
    colour: str
    name: str = ""

    @property
    def seat(self) -> Seat:
        return Seat(PERSON, self.avatar, self.colour, self.name, self.id)


@dataclass(frozen=True)
class Roster:
    """It is empty until a grown-up names a child. The device then has one child, whose id is ""."""

    children: tuple[Child, ...] = ()
    playing: str = ""
    """The child who was last chosen."""
    first: str = ""
    """The child who has all that the device held before it had a roster."""

    def find(self, child_id: str) -> Child | None:
        return next((child for child in self.children if child.id == child_id), None)

    def with_child(self, child: Child) -> "Roster":
        """With the child added, or changed if already there."""
        if not self.children:
            return Roster((child,), playing=child.id, first=child.id)
        if not self.find(child.id):
            return replace(self, children=(*self.children, child))
        return replace(
            self, children=tuple(child if c.id == child.id else c for c in self.children)
        )

    def without(self, child_id: str) -> "Roster":
        others = tuple(child for child in self.children if child.id != child_id)
        if not others:
            return Roster()
        playing = others[0].id if self.playing == child_id else self.playing
        return Roster(others, playing, "" if self.first == child_id else self.first)

    def with_new_children(self, names: Iterable[str]) -> "Roster":
        """Each gets an animal and a colour that no other child has together."""
        roster = self
        for name in names:
            taken = [(child.avatar, child.colour) for child in roster.children]
            animals, colours = [look[0] for look in taken], [look[1] for look in taken]
            free = (look for look in product(ANIMALS, COLOURS) if look not in taken)
            rarest = min(free, key=lambda look: (animals.count(look[0]), colours.count(look[1])))
            roster = roster.with_child(Child(new_id(), *rarest, name))
        return roster

    def seated(self, seats: Sequence[Seat], playing: str) -> tuple[Seat, ...]:
        """The seats with each child as they look now, and with a place for the one playing.

        A guest whose name was typed keeps the seat, unless it is that child's own name.
        """
        ids = [seat.child for seat in seats]
        host = self.find(playing)
        people = [
            number
            for number, seat in enumerate(seats)
            if host and seat.is_person and (seat.child or seat.name in ("", host.name))
        ]
        if playing not in ids and people:
            guests = [number for number in people if not self.find(ids[number])]
            ids[(guests or people)[0]] = playing
        table: list[Seat] = []
        for seat, child_id in zip(seats, ids, strict=True):
            if child := self.find(child_id):
                seat = child.seat
            elif child_id:  # That child has been deleted.
                seat = replace(seat, name="", child="")
            used = [other.colour for other in table]
            if seat.colour in used:
                seat = replace(seat, colour=next(c for c in COLOURS if c not in used))
            table.append(seat)
        return tuple(table)

    def record(self) -> Record:
        return {"version": VERSION, **asdict(self)}


def new_id() -> str:
    return f"{SystemRandom().getrandbits(48):012x}"


def read_child(record: Record) -> Child:
    if not _ID.fullmatch(child_id := get(record, "id", str)):
        raise damaged("id")
    seat = read_seat(record | {"player": PERSON})
    return Child(child_id, seat.avatar, seat.colour, seat.name)


def read_roster(record: Record) -> Roster:
    check_version(record, VERSION)
    children = tuple(map(read_child, get_list(record, "children", dict)))
    ids = {child.id for child in children}
    if len(ids) < len(children) or len(ids) > MOST:
        raise damaged("children")
    playing = get(record, "playing", str, ids or ("",))
    return Roster(children, playing, get(record, "first", str, {"", *ids}))
