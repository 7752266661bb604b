"""Make a Monster on paper: the 54 cards, with either five of the monsters."""

from functools import partial

from engine.i18n import _
from games.make_a_monster.cards import DECK
from games.make_a_monster.casting import Cast
from games.make_a_monster.ui.card_faces import face
from monsters.parts import COLOURS, NEW_COLOURS
from monsters.words import NAMES
from ui.page import art
from ui.page.element import Element
from ui.screens.print import GamePrintScreen, Stack

CARD = (57, 80)
"""A card in millimetres. Nine fit inside any printer's margins on both papers, with cut marks."""
CASTS = {"": COLOURS, "new": NEW_COLOURS}


class PrintCardsScreen(GamePrintScreen):
    """The print screen for Make a Monster's cards."""

    def deck_control(self, deck: str) -> Element:
        casts = {
            name: (
                ", ".join(_(NAMES[colour]) for colour in colours),
                [art.image(f"monsters/{colour}/head") for colour in colours],
            )
            for name, colours in CASTS.items()
        }
        return self.ui.widgets.choices(_("Monsters"), casts, deck, self.choose_deck, "casts")

    async def stacks(self, deck: str) -> list[Stack]:
        cards = Cast(CASTS[deck]).shown(DECK)
        return [Stack([face(card) for card in cards], partial(face, None), *CARD)]
