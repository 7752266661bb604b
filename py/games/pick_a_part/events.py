"""What happens in Pick-A-Part. Everyone sees all of it."""

from dataclasses import dataclass

from engine.game import Event
from games.pick_a_part.state import Card
from pictures.cards import Size


@dataclass(frozen=True, slots=True)
class Opened(Event):
    """A player turned over the card at `place`."""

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
    """The small card was not part of the open picture."""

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
    """A player claimed a large card that still has parts on the table."""

    seat: int


@dataclass(frozen=True, slots=True)
class TurnedBack(Event):
    """The open cards were turned face down again."""

    goes_again: bool


@dataclass(frozen=True, slots=True)
class Shuffled(Event):
    """The cards of these sizes were shuffled."""

    sizes: tuple[Size, ...]
