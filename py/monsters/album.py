"""The kept monsters as a record. The format is in docs/developers/storage.md."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from zlib import crc32

from engine.records import Record, check_version, damaged, get, get_list, get_text
from engine.seats import LONGEST_NAME
from monsters.paint import is_paint
from monsters.parts import ALL_COLOURS, SLOTS, WILD, Monster, Piece
from storage.joins import is_later, next_time, time_in

VERSION = 2
"""Version 1 had no paint."""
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
    named: int = 0
    painted: int = 0
    """When the name and the paint were last changed, or 0 if that is unknown."""

    @property
    def family(self) -> str:
        """The colour of the monster's head, which tints its backdrop."""
        return self.parts[SLOTS.index("head")]

    @property
    def monster(self) -> Monster:
        return monster_of(self.parts)

    def record(self) -> Record:
        record: Record = {"id": self.id, "parts": self.parts, "name": self.name}
        optional = ("paint", "named", "painted")
        return record | {name: value for name in optional if (value := getattr(self, name))}

    def joined(self, arriving: "Kept") -> "Kept":
        """Return this monster with the later name and paint. Paint of unknown age beats none."""
        kept = self
        if is_later(arriving.named, self.named):
            kept = kept._replace(name=arriving.name, named=arriving.named)
        if is_later(arriving.painted, self.painted) or not (self.painted or self.paint):
            kept = kept._replace(paint=arriving.paint, painted=arriving.painted)
        return kept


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
    """Ids that neither a saved game nor an older file may bring back."""

    @property
    def names(self) -> set[str]:
        return {kept.name for kept in self.monsters.values()}

    def has_met(self, monster_id: str) -> bool:
        return monster_id in self.monsters or monster_id in self.deleted

    def twin(self, parts: Parts, paint: str) -> Kept | None:
        """Return a kept monster that looks just like this one."""
        return next(
            (k for k in self.monsters.values() if (k.parts, k.paint) == (parts, paint)), None
        )

    def add(self, kept: Kept) -> Kept:
        """Keep a monster and return it. If its id is here already, the earlier monster stays."""
        self.deleted.discard(kept.id)
        return self.monsters.setdefault(kept.id, kept)

    def rename(self, monster_id: str, typed: str, now: int) -> None:
        # A field that is full can cut an emoji in half.
        name = _whole_letters(typed).strip()[:LONGEST_NAME]
        if name and (kept := self.monsters.get(monster_id)) and kept.name != name:
            self.monsters[monster_id] = kept._replace(name=name, named=next_time(kept.named, now))

    def repaint(self, monster_id: str, paint: str, now: int) -> None:
        if (kept := self.monsters.get(monster_id)) and kept.paint != paint:
            painted = next_time(kept.painted, now)
            self.monsters[monster_id] = kept._replace(paint=paint, painted=painted)

    def delete(self, monster_id: str) -> None:
        self.monsters.pop(monster_id, None)
        self.deleted.add(monster_id)

    def joined(self, arriving: "Album") -> "Album":
        """Return both albums as one. A monster that a grown-up deleted here stays deleted."""
        monsters = dict(self.monsters)
        for kept in arriving.monsters.values():
            if kept.id not in self.deleted:
                monsters[kept.id] = monsters.get(kept.id, kept).joined(kept)
        return Album(monsters, self.deleted | (arriving.deleted - monsters.keys()))

    def restored(self, arriving: "Album", now: int) -> "Album":
        """Return both albums as one, with each arriving monster exactly as it arrives."""
        album = self.joined(arriving)
        for kept in arriving.monsters.values():
            album.add(kept)
            album.rename(kept.id, kept.name, now)
            album.repaint(kept.id, kept.paint, now)
        return album

    def record(self) -> Record:
        return {
            "version": VERSION,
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
    if len(parts) != len(SLOTS) or not set(parts) <= {*ALL_COLOURS, WILD}:
        raise damaged("parts")
    name = get_text(record, "name", LONGEST_NAME)
    if not name.strip() or name != _whole_letters(name):
        raise damaged("name")
    paint = get(record, "paint", str) if "paint" in record else ""
    if not is_paint(paint):
        raise damaged("paint")
    named, painted = time_in(record, "named"), time_in(record, "painted")
    return Kept(get_text(record, "id", LONGEST_ID), parts, name, paint, named, painted)


def _whole_letters(text: str) -> str:
    return text.encode(errors="ignore").decode()
