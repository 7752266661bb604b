"""What the narrator says."""

from typing import NamedTuple

from engine.i18n import _
from engine.seats import Seat


class Line(NamedTuple):
    text: str
    word: str = ""
    """The untranslated message, when the line is a word to learn in a second language too."""
    recording: object = None
    """A sound to play in place of the synthetic voice."""
    language: str = ""
    """Empty for the language in use."""
    pause: float = 0
    """Seconds of silence before it."""
    where: str = ""
    """For a screen reader alone: which card is meant, as everyone else can see."""


def word(message: str) -> Line:
    return Line(_(message), word=message)


def name_of(seat: Seat) -> str:
    """For use in a sentence. A typed name is isolated, as it may run the other way."""
    return f"\u2068{seat.name}\u2069" if seat.name else seat.called


def turn_call(seat: Seat) -> Line:
    call = _("{name}, your turn!") if seat.is_person else _("Now {name} has a turn.")
    return Line(call.format(name=name_of(seat)))
