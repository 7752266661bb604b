"""Pick-A-Part on paper: any deck, as big and small cards."""

from functools import partial

from games.pick_a_part import GAME
from games.pick_a_part.ui.pictures import back, deck_names, deck_pictures
from ui.app import App
from ui.screens.print import Stack, show_game

LARGE, SMALL = 80, 45
"""The sides of the square cards, in millimetres."""


async def show(app: App) -> None:
    await show_game(app, GAME.id, _stacks, await deck_names())


async def _stacks(deck: str) -> list[Stack]:
    pictures = await deck_pictures(deck)
    parts = [picture.face(part) for picture in pictures for part in range(len(picture.parts))]
    return [
        Stack([picture.face() for picture in pictures], partial(back, "large"), LARGE, LARGE),
        Stack(parts, partial(back, "small"), SMALL, SMALL),
    ]
