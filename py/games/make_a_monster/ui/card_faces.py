"""How the cards look."""

from games.make_a_monster.cards import PARTS, TAKES, Piece
from games.make_a_monster.ui.figure import piece_image
from ui.page import art
from ui.page.dom import el
from ui.page.element import Element


def badge(slot: str) -> Element:
    """The slot, lit on a little monster: small children cannot tell left from right."""
    return el("span.slot-badge", art.image("monsters/badge"), art.image(f"monsters/badge/{slot}"))


def face(card: str | None) -> Element:
    """A card's face, or for None its back."""
    if card is None:
        return el("span.card", art.image("cards/back-monster"))
    if card in PARTS:
        colour, slot = PARTS[card]
        return el("span.card.part", piece_image(Piece(card), slot), badge(slot), data_family=colour)
    if card in TAKES:
        return el("span.card.take", art.image("cards/take"), badge(TAKES[card]))
    return el("span.card", art.image(f"cards/{card}"))
