"""What happens in Make a Monster. Only a drawn card is a secret."""

from dataclasses import dataclass

from engine.game import Event
from monsters.parts import Piece


@dataclass(frozen=True, slots=True)
class Drew(Event):
    """A player drew a card. `card` is None for a seat that may not see it."""

    seat: int
    card: str | None
    secret: bool

    def seen_by(self, seat: int) -> Event:
        return Drew(self.seat, None, secret=True) if self.secret and seat != self.seat else self


@dataclass(frozen=True, slots=True)
class Placed(Event):
    """A part or a Wild went from the hand onto the monster."""

    seat: int
    slot: str
    piece: Piece


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    """A card went from the hand to the discard pile: `played` for its effect, or just let go."""

    seat: int
    card: str
    played: bool


@dataclass(frozen=True, slots=True)
class Taken(Event):
    """A piece, or with `copied` its twin, went from one monster to another."""

    source: int
    target: int
    slot: str
    piece: Piece
    copied: bool


@dataclass(frozen=True, slots=True)
class Replaced(Event):
    """In the Challenge, a piece left its slot to make room for another."""

    seat: int
    slot: str
    piece: Piece


@dataclass(frozen=True, slots=True)
class Reshuffled(Event):
    """The discards were shuffled into a new draw pile."""


@dataclass(frozen=True, slots=True)
class Finished(Event):
    """A player finished their monster."""

    seat: int
