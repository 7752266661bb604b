"""Pick-A-Part on paper: any deck, as big and small cards."""

from functools import partial

from pictures.decks.ui.chooser import deck_button
from pictures.decks.ui.shelf import Shelf
from pictures.ui.picture import back
from ui.kit import Kit
from ui.page.element import Element
from ui.screen import Navigator
from ui.screens.print import GamePrintScreen, Stack

LARGE, SMALL = 80, 45
"""The sides of the square cards, in millimetres."""


class PrintCardsScreen(GamePrintScreen):
    """The print screen for a Pick-A-Part deck."""

    def __init__(self, navigator: Navigator, kit: Kit, shelf: Shelf) -> None:
        super().__init__(navigator, kit)
        self._shelf = shelf

    def deck_control(self, deck: str) -> Element:
        return deck_button(self.ui, self._shelf, deck, self.choose_deck)

    async def stacks(self, deck: str) -> list[Stack]:
        await self._shelf.refresh()
        pictures = (await self._shelf.own.cards.load(await self._shelf.pictures(deck))).values()
        parts = [picture.face(part) for picture in pictures for part in range(len(picture.parts))]
        return [
            Stack([picture.face() for picture in pictures], partial(back, "large"), LARGE, LARGE),
            Stack(parts, partial(back, "small"), SMALL, SMALL),
        ]
