"""Make a Monster on paper: the 54 cards."""

from functools import partial

from games.make_a_monster import GAME
from games.make_a_monster.cards import DECK
from games.make_a_monster.ui.card_faces import face
from ui.app import App
from ui.screens.print import Stack, show_game

CARD = (57, 80)
"""Nine of these, with their cut marks, fit inside any printer's margins on both papers."""


async def show(app: App) -> None:
    async def stacks(_deck: str) -> list[Stack]:
        return [Stack([face(card) for card in DECK], partial(face, None), *CARD)]

    await show_game(app, GAME.id, stacks)
