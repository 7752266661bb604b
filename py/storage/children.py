"""The children who share a device, each with a face that no other has."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import SystemRandom

from engine.i18n import N_
from engine.records import Record, check_version, damaged, get, get_list
from engine.seats import ANIMALS, COLOURS, LITTLE, PERSON, Seat, read_seat
from storage import joins
from storage.kinds import Kind

VERSION = 2
MOST = 40

_ID = re.compile("[0-9a-f]{12}")


@dataclass(frozen=True)
class Child:
    id: str
    avatar: str
    colour: str
    name: str = ""
    other_ids: tuple[str, ...] = ()
    """The ids that this child has had in files that were opened here."""
    changed: Mapping[str, int] = field(default_factory=dict)
    """When each of the choices was last changed."""
    age: str = LITTLE

    @property
    def seat(self) -> Seat:
        return Seat(PERSON, self.avatar, self.colour, self.name, self.id, self.age)

    @property
    def choices(self) -> dict[str, str]:
        return {"avatar": self.avatar, "colour": self.colour, "name": self.name, "age": self.age}

    def choosing(self, choices: Mapping[str, str], now: int) -> "Child":
        new = {name: value for name, value in choices.items() if self.choices[name] != value}
        return read_child(joins.with_entries(self.record(), new, now))

    def joined(self, arriving: "Child") -> "Child":
        """Return this child with the later choices of another copy, and known by its ids too."""
        child = read_child(joins.later_entries(self.record(), arriving.record()))
        ids = dict.fromkeys((*self.other_ids, arriving.id, *arriving.other_ids))
        return replace(child, other_ids=tuple(each for each in ids if each != self.id))

    def record(self) -> Record:
        record = {"id": self.id, **self.choices, "changed": dict(self.changed)}
        return record | {"other_ids": list(self.other_ids)} if self.other_ids else record


@dataclass(frozen=True)
class Roster:
    """The children of a device, in the order in which they were added."""

    children: tuple[Child, ...] = ()

    def find(self, child_id: str) -> Child | None:
        """Return the child who has this id, or else who had it in a file."""
        by_id = (child for child in self.children if child.id == child_id)
        by_other_id = (child for child in self.children if child_id in child.other_ids)
        return next(by_id, None) or next(by_other_id, None)

    def free_faces(self) -> list[str]:
        taken = {child.avatar for child in self.children}
        return [face for face in ANIMALS if face not in taken]

    def new_child(self, name: str = "") -> Child:
        """Make a child who looks unlike the others. They are not on the roster yet."""
        colours = [child.colour for child in self.children]
        return Child(new_id(), self.free_faces()[0], min(COLOURS, key=colours.count), name)

    def with_children(self, newcomers: Iterable[Child]) -> "Roster":
        """Return the roster with more children. One whose face is taken gets a free one."""
        children = [*self.children, *newcomers]
        free, seen = iter(Roster(tuple(children)).free_faces()), set()
        for place, child in enumerate(children):
            if child.avatar in seen:
                children[place] = replace(child, avatar=next(free))
            seen.add(child.avatar)
        return Roster(tuple(children))

    def with_changed(self, changed: Iterable[Child]) -> "Roster":
        """Return the roster with some children changed. A change to a face in use is dropped."""
        wished = {child.id: child for child in (*self.children, *changed)}

        def is_refused(old: Child) -> bool:
            face = wished[old.id].avatar
            return face != old.avatar and sum(c.avatar == face for c in wished.values()) > 1

        # Taking one change back can make another child's new face a twin in turn.
        while old := next(filter(is_refused, self.children), None):
            times = {**wished[old.id].changed, "avatar": old.changed.get("avatar", 0)}
            wished[old.id] = replace(wished[old.id], avatar=old.avatar, changed=times)
        return Roster(tuple(wished[child.id] for child in self.children))

    def without(self, child_id: str) -> "Roster":
        return Roster(tuple(child for child in self.children if child.id != child_id))

    def joined(self, arriving: "Roster") -> "Roster":
        pairs = [(self.find(child.id), child) for child in arriving.children]
        known = self.with_changed(here.joined(child) for here, child in pairs if here)
        newcomers = [child for here, child in pairs if not here]
        return known.with_children(newcomers[: MOST - len(self.children)])

    def guest(self, others: Sequence[Seat]) -> Seat:
        """Make a seat for a guest, who looks like no child and like none of the others."""
        faces, colours = {seat.avatar for seat in others}, {seat.colour for seat in others}
        face = next(face for face in self.free_faces() if face not in faces)
        return Seat(PERSON, face, next(colour for colour in COLOURS if colour not in colours))

    def seated(self, seats: Sequence[Seat], host: Child) -> tuple[Seat, ...]:
        """Return the seats with each child as they look now, and with a place for the host.

        The host takes the first guest's seat, unless that guest has a name of their own.
        """
        roster = self if self.find(host.id) else Roster((*self.children, host))
        table = list(seats)
        for number, seat in enumerate(seats):
            child = roster.find(seat.child) if seat.child else None
            if child and all(other.child != child.id for other in table[:number]):
                table[number] = child.seat
            elif seat.child:  # That child has been deleted.
                table[number] = replace(seat, name="", child="")
        if all(seat.child != host.id for seat in table):
            guests = [n for n, s in enumerate(table) if s.is_person and s.name in ("", host.name)]
            if places := [number for number in guests if not table[number].child]:
                table[places[0]] = host.seat
        return roster.told_apart(table)

    def told_apart(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """Give guests faces that are no child's, and every seat a colour of its own."""
        free, table = self.free_faces(), list(seats)
        for number, seat in enumerate(table):
            before, others = table[:number], table[:number] + table[number + 1 :]
            is_taken = seat.avatar not in free or any(s.avatar == seat.avatar for s in before)
            if seat.is_person and not seat.child and is_taken:
                seat = replace(seat, avatar=self.guest(others).avatar)
            if any(other.colour == seat.colour for other in before):
                used = {other.colour for other in others}
                seat = replace(seat, colour=next(c for c in COLOURS if c not in used))
            table[number] = seat
        return tuple(table)

    def record(self) -> Record:
        return {"version": VERSION, "children": [child.record() for child in self.children]}


def new_id() -> str:
    return f"{SystemRandom().getrandbits(48):012x}"


def read_child(record: Record) -> Child:
    others = get_list(record, "other_ids", str) if "other_ids" in record else []
    child_id = get(record, "id", str)
    if not all(map(_ID.fullmatch, (child_id, *others))):
        raise damaged("id")
    seat = read_seat(record | {"player": PERSON})
    times = joins.times_in(record)
    return Child(child_id, seat.avatar, seat.colour, seat.name, tuple(others), times, seat.age)


def read_children(records: Iterable[Record]) -> tuple[Child, ...]:
    children = tuple(map(read_child, records))
    if len({child.id for child in children}) < len(children) or len(children) > MOST:
        raise damaged("children")
    return children


def read_roster(record: Record) -> Roster:
    check_version(record, VERSION)
    return Roster().with_children(read_children(get_list(record, "children", dict)))


ROSTER = Kind(
    "children",
    N_("Children"),
    "device",
    Roster,
    read_roster,
    joins.Grows(Roster.joined),
    travels=False,
)
"""The store's own record. In a file, each child stands beside their records instead."""
