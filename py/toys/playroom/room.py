"""What lies where in a child's playroom. The stored format is in docs/developers/storage.md."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.records import Record, check_version, damaged, get, get_list
from pictures.stickers import followed

VERSION = 1
MONSTER = "monster"
MOST_THINGS = 30
MOST_MONSTERS = 5
"""Beyond either number, whatever has lain untouched for longest goes back on the shelf."""
_ROWS, _COLUMNS = (86, 68, 98, 52, 36), (50, 33, 67, 17, 83, 2, 98)
"""The places for what is brought in by a tap, in hundredths. There are more than `MOST_THINGS`."""
_STEPS = 1000
"""A position is stored in thousandths of the room."""


def monster_key(monster_id: str) -> str:
    return f"{MONSTER}/{monster_id}"


def kind_of(key: str) -> str:
    """Return what kind of thing a key names.

    That is `monster`, a scene's part such as `apple`, or the number of an own picture's part.
    """
    source, _slash, name = key.partition("/")
    return MONSTER if source == MONSTER else name


class Position(NamedTuple):
    """Where a thing is: at a spot in the room, or on another thing."""

    at: complex
    """Where its feet are, from 0 at the room's top left to 1+1j at the bottom right."""
    on: str = ""
    """The thing that wears, holds or carries it, if any."""


@dataclass
class Room:
    """A playroom's backdrop, and the position of each thing in it."""

    backdrop: str = ""
    """A picture's name, or empty for the room that every child starts with."""
    things: dict[str, Position] = field(default_factory=dict)
    """The position of each sticker and monster, by key. The one moved last comes last."""
    newest_monster: str = ""
    """The last one that moved in by itself."""

    def put(self, key: str, at: complex) -> None:
        self.things.pop(key, None)
        self.things[key] = Position(complex(_within(at.real), _within(at.imag)))
        monsters = [each for each in self.things if kind_of(each) == MONSTER]
        for crowded_out in monsters[:-MOST_MONSTERS]:
            self.put_away(crowded_out)
        for crowded_out in list(self.things)[:-MOST_THINGS]:
            self.put_away(crowded_out)

    def join(self, guest: str, host: str) -> None:
        if host in self.carried_by(guest):
            self.set_down(host)
        self.things[guest] = Position(self.where(host), host)

    def set_down(self, key: str) -> None:
        """Put a thing on the floor, beside whatever it was on."""
        self.stand_beside(key, key)

    def stand_beside(self, key: str, other: str) -> None:
        """Put a thing beside another and a little in front, so that neither hides the other."""
        at = self.where(other)
        step = 0.2 if at.real < 0.5 else -0.2
        self.things[key] = Position(complex(at.real + step, _within(at.imag + 0.02)))

    def put_away(self, key: str) -> None:
        """Take a thing out of the room. What it carried stays."""
        for guest in self.guests_of(key):
            self.things[guest] = Position(self.where(key))
        self.things.pop(key, None)

    def where(self, key: str) -> complex:
        position = self.things[key]
        return self.where(position.on) if position.on else position.at

    def guests_of(self, host: str) -> list[str]:
        return [key for key, position in self.things.items() if position.on == host]

    def carried_by(self, host: str) -> list[str]:
        """Return the things that are on `host`, directly or on one another."""
        return [key for guest in self.guests_of(host) for key in (guest, *self.carried_by(guest))]

    def free_spot(self) -> complex:
        """Return the place that is furthest from everything, on the floor while that has room."""
        spots = [complex(x / 100, y / 100) for y in _ROWS for x in _COLUMNS]
        taken = [self.where(key) for key in self.things]
        room = {spot: min((abs(spot - at) for at in taken), default=1) for spot in spots}
        floor = [spot for spot in spots[: 3 * len(_COLUMNS)] if 0.1 < spot.real < 0.9]
        return max([spot for spot in floor if room[spot] > 0.1] or spots, key=room.__getitem__)

    def following(self, latest: Callable[[str], str]) -> "Room":
        """Return this room under the ids that its pictures have had since any edits."""
        things = {
            followed(key, latest): Position(at, followed(on, latest))
            for key, (at, on) in self.things.items()
        }
        return Room(latest(self.backdrop), things, self.newest_monster)

    def record(self) -> Record:
        things = {
            key: on or [round(at.real * _STEPS), round(at.imag * _STEPS)]
            for key, (at, on) in self.things.items()
        }
        return {"version": VERSION, **vars(self), "things": things}


def read_room(record: Record) -> Room:
    check_version(record, VERSION)
    stored = get(record, "things", dict)
    things = {key: _read_position(stored, key) for key in stored}
    if len(things) > MOST_THINGS or not all(_reaches_the_floor(things, key) for key in things):
        raise damaged("things")
    return Room(get(record, "backdrop", str), things, get(record, "newest_monster", str))


def _read_position(stored: Record, key: str) -> Position:
    if isinstance(stored[key], str):
        return Position(0, stored[key])
    numbers = get_list(stored, key, int)
    if len(numbers) != 2 or not all(0 <= number <= _STEPS for number in numbers):
        raise damaged("things")
    return Position(complex(*numbers) / _STEPS)


def _reaches_the_floor(things: dict[str, Position], key: str) -> bool:
    """Whether a thing stands on the floor, directly or through others.

    It does not if it is on something that is missing, or that is in turn on it.
    """
    for _step in things:
        if key not in things:
            break
        if not (key := things[key].on):
            return True
    return False


def _within(fraction: float) -> float:
    return min(1, max(0, fraction))
