"""A player's cards, open and grouped by picture, so that a finished set can be spotted."""

from collections.abc import Sequence

from games.pick_a_part.state import Card, is_full_set
from games.pick_a_part.ui.pictures import Picture
from ui.page import dom
from ui.page.dom import el
from ui.page.element import Element


class Winnings:
    def __init__(self, pictures: Sequence[Picture]) -> None:
        self._pictures = pictures
        self._groups: dict[int, Element] = {}
        self.cards: tuple[Card, ...] = ()
        self.element = el("div.winnings.fit")

    def draw(self, cards: tuple[Card, ...]) -> None:
        if cards[: len(self.cards)] != self.cards:  # after an undo
            self.cards, self._groups = (), {}
            self.element.replaceChildren()
        for card in cards[len(self.cards) :]:
            self.add(card)

    def add(self, card: Card) -> Element:
        self.cards += (card,)
        picture = self._pictures[card.picture]
        if card.picture not in self._groups:
            self._groups[card.picture] = el("div.group", role="img")
            dom.fit(self.element, len(self._groups)).append(self._groups[card.picture])
        group, face = self._groups[card.picture], picture.face(card.part)
        group.append(face)
        group.classList.toggle("full", is_full_set(self.cards, card.picture))
        held = (each.part for each in self.cards if each.picture == card.picture)
        dom.set_attributes(group, aria_label=", ".join(picture.words.name(p).text for p in held))
        return face
