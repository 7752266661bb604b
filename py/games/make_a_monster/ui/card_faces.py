"""How the cards look."""

from games.make_a_monster.cards import PARTS, TAKES, Piece
from monsters.ui.figure import piece_image
from ui.page import art
from ui.page.dom import el, icon
from ui.page.element import Element

ASPECT = 5 / 7
"""A card's width over its height."""


def badge(slot: str) -> Element:
    """The slot, lit on a little monster: small children cannot tell left from right."""
    return el("span.slot-badge", art.image("monsters/badge"), art.image(f"monsters/badge/{slot}"))


def bin_mark() -> Element:
    return el("span.bin", icon("trash"))


def face(card: str | None, *, giving: bool = False) -> Element:
    """A card's face, or for None its back. When playing together, a Take is for `giving`."""
    if card is None:
        return el("span.card", art.image("cards/back-monster"))
    if card in PARTS:
        colour, slot = PARTS[card]
        return el("span.card.part", piece_image(Piece(card), slot), badge(slot), data_family=colour)
    if card in TAKES:
        kind = "give" if giving else "take"
        return el(f"span.card.{kind}", art.image(f"cards/{kind}"), badge(TAKES[card]))
    return el("span.card", art.image(f"cards/{card}"))
