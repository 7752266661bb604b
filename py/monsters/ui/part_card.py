"""The card that shows one part of a monster."""

from monsters.parts import PARTS, Piece
from monsters.ui.figure import piece_image
from ui.page import art
from ui.page.dom import el
from ui.page.element import Element


def badge(slot: str) -> Element:
    """Draw a little monster with one slot lit, as small children cannot tell left from right."""
    return el("span.slot-badge", art.image("monsters/badge"), art.image(f"monsters/badge/{slot}"))


def part_card(part: str) -> Element:
    colour, slot = PARTS[part]
    return el("span.card.part", piece_image(Piece(part), slot), badge(slot), data_family=colour)
