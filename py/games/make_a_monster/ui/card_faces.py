"""How the cards look."""

from games.make_a_monster.cards import TAKES
from monsters.parts import PARTS
from monsters.ui.part_card import badge, part_card
from ui.page import art
from ui.page.dom import el, icon
from ui.page.element import Element

ASPECT = 5 / 7
"""A card's width over its height."""


def bin_mark() -> Element:
    return el("span.bin", icon("trash"))


def face(card: str | None, *, giving: bool = False) -> Element:
    """Draw a card's face, or its back if `card` is None.

    When playing together, a Take is for `giving`.
    """
    if card is None:
        return el("span.card", art.image("cards/back-monster"))
    if card in PARTS:
        return part_card(card)
    if card in TAKES:
        kind = "give" if giving else "take"
        return el(f"span.card.{kind}", art.image(f"cards/{kind}"), badge(TAKES[card]))
    return el("span.card", art.image(f"cards/{card}"))
