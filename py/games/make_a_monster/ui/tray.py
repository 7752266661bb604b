"""The near side of the table: the two piles and the hand of the player to move."""

from collections.abc import Sequence

from engine.i18n import _, ngettext
from games.make_a_monster.narration import card_name
from games.make_a_monster.ui.card_faces import face
from ui.page import dom
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.play import offers

Held = str | None
"""A card in a hand, or None for one that may not be seen."""


class Hand:
    def __init__(self) -> None:
        self._cards: list[Held] = []
        self._buttons: list[Element] = []
        self.element = el("div.hand.fit")

    def draw(self, cards: Sequence[Held]) -> None:
        if list(cards) != self._cards:
            self._cards, self._buttons = [], []
            self.element.replaceChildren()
            for card in cards:
                self.add(card)

    def add(self, card: Held) -> Element:
        label = card_name(card) if card else _("A secret card")
        button = offers.target("held", face(card), el("span.bin", icon("trash")), aria_label=label)
        self._cards.append(card)
        self._buttons.append(button)
        dom.fit(self.element, max(4, len(self._cards))).append(button)
        return dom.find(button, ".card")

    def button(self, card: Held) -> Element:
        return self._buttons[self._place_of(card)]

    def buttons(self) -> list[tuple[Held, Element]]:
        return list(zip(self._cards, self._buttons, strict=True))

    def remove(self, card: Held) -> None:
        place = self._place_of(card)
        del self._cards[place]
        self._buttons.pop(place).remove()

    def _place_of(self, card: Held) -> int:
        """In a secret hand, always the last: the true place would say when the card was drawn."""
        return self._cards.index(card) if card in self._cards else len(self._cards) - 1


class Piles:
    def __init__(self) -> None:
        self.draw_pile = offers.target("pile.draw", face(None))
        self.discards = el("div.pile.discards.tappable", role="img")
        self.element = el("div.piles", self.draw_pile, self.discards)
        self._top = ""

    def draw(self, left: int, top: str) -> None:
        label = ngettext("Draw pile, {count} card", "Draw pile, {count} cards", left)
        dom.set_attributes(self.draw_pile, aria_label=label.format(count=left), data_empty=not left)
        self.show_top(top)

    def show_top(self, card: str) -> None:
        if card != self._top:
            self._top = card
            self.discards.replaceChildren(face(card), el("span.bin", icon("trash")))
            label = _("Discard pile: {card}").format(card=card_name(card))
            dom.set_attributes(self.discards, aria_label=label)
