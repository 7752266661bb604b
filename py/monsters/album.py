"""The kept monsters as a record. The format is in docs/developers/storage.md."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from zlib import crc32

from engine.records import Record, check_version, damaged, get, get_list, get_text
from engine.seats import LONGEST_NAME
from monsters.paint import is_paint
from monsters.parts import COLOURS, SLOTS, WILD, Monster, Piece

VERSION = 2
"""Version 2 has paint. A gallery with none is written as version 1, for older releases to read."""
LONGEST_ID = 80
FROM_WORKSHOP = "toy"
"""A stored id starts with this if the monster was built in the workshop."""

Parts = tuple[str, ...]
"""The colour of each part, in the order of `SLOTS`."""


class Kept(NamedTuple):
    """A monster in an album: its parts, its name and its paint."""

    id: str
    parts: Parts
    name: str
    paint: str = ""

    @property
    def family(self) -> str:
        """The colour of the monster's head, which tints its backdrop."""
        return self.parts[SLOTS.index("head")]

    @property
    def monster(self) -> Monster:
        return monster_of(self.parts)

    def record(self) -> Record:
        record: Record = {"id": self.id, "parts": self.parts, "name": self.name}
        return record | {"paint": self.paint} if self.paint else record


def monster_of(parts: Parts) -> Monster:
    """Build a monster from its parts' colours. An empty string stands for a missing part."""
    return tuple(
        Piece(WILD if colour == WILD else f"{colour}-{slot}") if colour else None
        for colour, slot in zip(parts, SLOTS, strict=True)
    )


@dataclass
class Album:
    """A child's kept monsters, and the ids of those that were deleted."""

    monsters: dict[str, Kept] = field(default_factory=dict)
    """The kept monsters by id, oldest first."""
    deleted: set[str] = field(default_factory=set)
    """Ids that a saved game must not bring back."""

    @property
    def names(self) -> set[str]:
        return {kept.name for kept in self.monsters.values()}

    def has_met(self, monster_id: str) -> bool:
        return monster_id in self.monsters or monster_id in self.deleted

    def add(self, kept: Kept) -> Kept:
        """Keep a monster and return it. If its id is here already, the earlier monster stays."""
        self.deleted.discard(kept.id)
        return self.monsters.setdefault(kept.id, kept)

    def rename(self, monster_id: str, typed: str) -> None:
        # A field that is full can cut an emoji in half.
        name = _whole_letters(typed).strip()[:LONGEST_NAME]
        if name and monster_id in self.monsters:
            self.monsters[monster_id] = self.monsters[monster_id]._replace(name=name)

    def repaint(self, monster_id: str, paint: str) -> None:
        if monster_id in self.monsters:
            self.monsters[monster_id] = self.monsters[monster_id]._replace(paint=paint)

    def delete(self, monster_id: str) -> None:
        self.monsters.pop(monster_id, None)
        self.deleted.add(monster_id)

    def merge(self, other: "Album") -> None:
        """Add another album's monsters, losing no monster, name or paint of this one."""
        for kept in other.monsters.values():
            if not self.add(kept).paint:
                self.repaint(kept.id, kept.paint)
        self.deleted |= other.deleted - self.monsters.keys()

    def record(self) -> Record:
        return {
            "version": VERSION if any(kept.paint for kept in self.monsters.values()) else 1,
            "monsters": [kept.record() for kept in self.monsters.values()],
            "deleted": sorted(self.deleted),
        }


def id_for(origin: str, parts: Sequence[str]) -> str:
    """Return a monster's id. The same parts from the same origin always give the same id."""
    return "/".join((origin, *parts))


def workshop_id(parts: Parts, paint: str) -> str:
    """Return the id of a monster from the workshop.

    A painted monster from a postcard is not the same one as its unpainted twin.
    """
    return id_for(f"{FROM_WORKSHOP}.{crc32(paint.encode()):x}" if paint else FROM_WORKSHOP, parts)


def read_album(record: Record) -> Album:
    check_version(record, VERSION)
    album = Album(deleted=set(get_list(record, "deleted", str)))
    for entry in get_list(record, "monsters", dict):
        album.add(_read_kept(entry))
    return album


def _read_kept(record: Record) -> Kept:
    parts = tuple(get_list(record, "parts", str))
    if len(parts) != len(SLOTS) or not set(parts) <= {*COLOURS, WILD}:
        raise damaged("parts")
    name = get_text(record, "name", LONGEST_NAME)
    if not name.strip() or name != _whole_letters(name):
        raise damaged("name")
    paint = get(record, "paint", str) if "paint" in record else ""
    if not is_paint(paint):
        raise damaged("paint")
    return Kept(get_text(record, "id", LONGEST_ID), parts, name, paint)


def _whole_letters(text: str) -> str:
    return text.encode(errors="ignore").decode()
