"""Pick-A-Part on paper: any deck, as big and small cards."""

from collections.abc import Mapping
from functools import partial
from typing import Protocol

from games.pick_a_part.ui.pictures import Picture, back
from ui.kit import Kit
from ui.screen import Navigator
from ui.screens.print import GamePrintScreen, Stack

LARGE, SMALL = 80, 45
"""The sides of the square cards, in millimetres."""


class Decks(Protocol):
    async def deck_names(self) -> dict[str, str]: ...
    async def deck_pictures(self, deck: str) -> list[Picture]: ...


class PrintCardsScreen(GamePrintScreen):
    def __init__(self, navigator: Navigator, kit: Kit, cards: Decks) -> None:
        super().__init__(navigator, kit)
        self._cards = cards

    async def decks(self) -> Mapping[str, str]:
        return await self._cards.deck_names()

    async def stacks(self, deck: str) -> list[Stack]:
        pictures = await self._cards.deck_pictures(deck)
        parts = [picture.face(part) for picture in pictures for part in range(len(picture.parts))]
        return [
            Stack([picture.face() for picture in pictures], partial(back, "large"), LARGE, LARGE),
            Stack(parts, partial(back, "small"), SMALL, SMALL),
        ]
