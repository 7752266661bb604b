"""A few scripted moves that show how a game is played."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.lines import S_, Spoken
from engine.saves import Save
from engine.seats import PERSON, Seat, new_seat

BEAT_THE_SUN = S_("Finish together before the sun goes to bed!")


class Step(NamedTuple):
    says: Spoken | None = None
    """What is said before the move."""
    move: str = ""
    is_tapped: bool = True
    """False for a move that makes itself, which the hand does not point at."""


class Demonstration(NamedTuple):
    save: Save
    """Dealt so that the steps work, with no move made yet."""
    steps: Sequence[Step]


def cast(seats: Sequence[Seat]) -> tuple[Seat, Seat]:
    """The first person at the table, so that the child sees their own face, and a robot."""
    child = next((seat for seat in seats if seat.is_person), new_seat(PERSON, ()))
    return child, new_seat("easy", [child])
