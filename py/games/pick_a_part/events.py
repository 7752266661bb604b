"""What happens in Pick-A-Part. Everyone sees all of it."""

from dataclasses import dataclass

from engine.game import Event
from games.pick_a_part.state import Card
from pictures.cards import Size


@dataclass(frozen=True, slots=True)
class Opened(Event):
    seat: int
    size: Size
    place: int
    card: Card


@dataclass(frozen=True, slots=True)
class Matched(Event):
    """The player keeps the small card that lay at `place`."""

    seat: int
    place: int
    card: Card


@dataclass(frozen=True, slots=True)
class Missed(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Collected(Event):
    """The player keeps the large card that lay at `place`."""

    seat: int
    place: int
    card: Card
    full_set: bool


@dataclass(frozen=True, slots=True)
class ClaimedWrongly(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class TurnedBack(Event):
    goes_again: bool


@dataclass(frozen=True, slots=True)
class Shuffled(Event):
    sizes: tuple[Size, ...]
