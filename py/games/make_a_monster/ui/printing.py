"""Make a Monster on paper: the 54 cards."""

from functools import partial

from games.make_a_monster.cards import DECK
from games.make_a_monster.ui.card_faces import face
from ui.screens.print import GamePrintScreen, Stack

CARD = (57, 80)
"""Nine of these, with their cut marks, fit inside any printer's margins on both papers."""


class PrintCardsScreen(GamePrintScreen):
    async def stacks(self, deck: str) -> list[Stack]:
        return [Stack([face(card) for card in DECK], partial(face, None), *CARD)]
