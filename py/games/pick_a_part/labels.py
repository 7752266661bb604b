"""The marks by which the places on the table can be named aloud."""

from typing import NamedTuple

from engine.i18n import N_, _
from engine.seats import COLOURS

SHAPES = {
    "star": N_("Star"),
    "heart": N_("Heart"),
    "moon": N_("Moon"),
    "circle": N_("Circle"),
    "square": N_("Square"),
    "sun": N_("Sun"),
    "triangle": N_("Triangle"),
    "flower": N_("Flower"),
}


class Label(NamedTuple):
    """A shape in a colour."""

    shape: str
    colour: str

    @property
    def name(self) -> str:
        return f"{_(SHAPES[self.shape])}, {_(COLOURS[self.colour])}"


def label_of(place: int) -> Label:
    """Return the mark of a place, counting the large cards' places first. No two of 48 are alike.

    It depends on the place alone, so it says nothing about the card that lies there.
    """
    shapes, colours = list(SHAPES), list(COLOURS)
    # Eight shapes and six colours meet again after 24 places, so the colours then skip one.
    return Label(shapes[place % len(shapes)], colours[(place + place // 24) % len(colours)])
