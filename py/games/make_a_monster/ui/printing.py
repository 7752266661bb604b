"""Make a Monster on paper: the 54 cards."""

from functools import partial

from games.make_a_monster.cards import DECK
from games.make_a_monster.ui.card_faces import face
from ui.screens.print import GamePrintScreen, Stack

CARD = (57, 80)
"""A card in millimetres. Nine fit inside any printer's margins on both papers, with cut marks."""


class PrintCardsScreen(GamePrintScreen):
    """The print screen for Make a Monster's cards."""

    async def stacks(self, deck: str) -> list[Stack]:
        return [Stack([face(card) for card in DECK], partial(face, None), *CARD)]
