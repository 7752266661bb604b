"""A few scripted moves that show how a game is played."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.lines import S_, Spoken
from engine.saves import Save
from engine.seats import PERSON, Seat, new_seat

BEAT_THE_SUN = S_("Finish together before the sun goes to bed!")


class Step(NamedTuple):
    """One step of a demonstration: what is said, and the move that follows."""

    says: Spoken | None = None
    """What is said before the move."""
    move: str = ""
    is_tapped: bool = True
    """False for a move that makes itself, which the hand does not point at."""


class Demonstration(NamedTuple):
    """A prepared deal, and the steps that are played on it."""

    save: Save
    """The game, dealt so that the steps work, with no move made yet."""
    steps: Sequence[Step]


def cast(seats: Sequence[Seat]) -> tuple[Seat, Seat]:
    """Return a demonstration's two players: the first person at the table, and a robot.

    The child then sees their own face.
    """
    child = next((seat for seat in seats if seat.is_person), new_seat(PERSON, ()))
    return child, new_seat("easy", [child])
