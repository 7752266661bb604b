"""The parts of a monster. A part is its name, such as `blue-head`."""

from typing import NamedTuple

SLOTS = ("head", "body", "left-arm", "right-arm", "left-leg", "right-leg")
BACK_TO_FRONT = ("left-leg", "right-leg", "left-arm", "right-arm", "body", "head")
"""The order in which the slots are drawn."""
COLOURS = ("blue", "green", "orange", "pink", "purple")
"""The five monsters that the rules deal, and that every child has from the start."""
NEW_COLOURS = ("red", "yellow", "teal", "brown", "navy")
"""The monsters that a child meets later. A game may show them in place of the first five."""
ALL_COLOURS = (*COLOURS, *NEW_COLOURS)
WILD = "wild"
PARTS = {f"{colour}-{slot}": (colour, slot) for colour in ALL_COLOURS for slot in SLOTS}
"""Each part's colour and slot."""


class Piece(NamedTuple):
    """What fills a slot: a part card or a Wild."""

    card: str
    copy: bool = False
    """A twin made by a kind Take. It is no card of the deck, and vanishes when replaced."""

    @property
    def colour(self) -> str:
        return WILD if self.card == WILD else PARTS[self.card][0]


Monster = tuple[Piece | None, ...]
"""A monster is the piece in each of its slots, in the order of `SLOTS`."""


def piece_at(monster: Monster, slot: str) -> Piece | None:
    return monster[SLOTS.index(slot)]


def with_piece(monster: Monster, slot: str, piece: Piece | None) -> Monster:
    return tuple(piece if each == slot else old for each, old in zip(SLOTS, monster, strict=True))


def parts_in(colours: tuple[str, ...]) -> list[str]:
    return [f"{colour}-{slot}" for colour in colours for slot in SLOTS]
