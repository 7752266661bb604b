"""A hand of cards: large in the tray, or small beside its owner's monster."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from engine.i18n import _
from games.make_a_monster.layout import even_rows
from games.make_a_monster.narration import card_name
from games.make_a_monster.state import HAND
from games.make_a_monster.ui.card_faces import ASPECT, bin_mark, face
from ui.geometry import Box
from ui.page import dom
from ui.page.dom import el
from ui.page.element import Element
from ui.play import offers

Held = str | None
"""A card in a hand, or None for one that may not be seen."""


class Hand(ABC):
    """A player's cards on the page."""

    def __init__(self, element: Element, *, giving: bool) -> None:
        self.element = element
        self._giving = giving
        self._cards: list[Held] = []
        self._holders: list[Element] = []

    @abstractmethod
    def _holder_for(self, picture: Element, name: str) -> Element: ...

    def arrange(self) -> None:
        """Make room for as many cards as there are now, where CSS alone cannot."""
        return

    def draw(self, cards: Sequence[Held]) -> None:
        if list(cards) != self._cards:
            self._cards = list(cards)
            self._holders = [self._new_holder(card) for card in cards]
            self.element.replaceChildren(*self._holders)
            self.arrange()

    def cover(self) -> None:
        self.draw((None,) * len(self._cards))

    def add(self, card: Held) -> Element:
        """Add a card to the hand, and return its picture."""
        holder = self._new_holder(card)
        self._cards.append(card)
        self._holders.append(holder)
        self.element.append(holder)
        self.arrange()
        return dom.find(holder, ".card")

    def remove(self, card: Held) -> None:
        place = self._place_of(card)
        del self._cards[place]
        self._holders.pop(place).remove()
        self.arrange()

    def picture(self, card: Held) -> Element:
        return dom.find(self._holders[self._place_of(card)], ".card")

    def last_box(self) -> Box:
        """Return where the last card lies, which is near where a new one will."""
        return dom.box(self.picture(None) if self._cards else self.element)

    def _new_holder(self, card: Held) -> Element:
        name = card_name(card, giving=self._giving) if card else _("A secret card")
        return self._holder_for(face(card, giving=self._giving), name)

    def _place_of(self, card: Held) -> int:
        """Return a card's place in the hand.

        In a secret hand it is always the last, as the true place would say when the card was drawn.
        """
        return self._cards.index(card) if card in self._cards else len(self._cards) - 1


class SmallHand(Hand):
    """A hand that lies beside its owner's monster."""

    def __init__(self, *, giving: bool) -> None:
        super().__init__(el("span.small-hand"), giving=giving)

    def _holder_for(self, picture: Element, name: str) -> Element:
        return el("span", picture, role="img", aria_label=name)


class TrayHand(Hand):
    """The hand in the tray, whose cards are buttons."""

    def __init__(self, *, giving: bool) -> None:
        super().__init__(el("div.hand.rows"), giving=giving)

    def _holder_for(self, picture: Element, name: str) -> Element:
        return offers.target("held", picture, bin_mark(), aria_label=name)

    def arrange(self) -> None:
        lay_in_rows(self.element, self._holders, ASPECT)

    def buttons(self) -> list[tuple[str, Element]]:
        """The cards that can be seen, each with its button."""
        pairs = zip(self._cards, self._holders, strict=True)
        return [(card, button) for card, button in pairs if card]


def lay_in_rows(box: Element, items: Sequence[Element], aspect: float) -> None:
    """Share a `.rows` box among its items. There is always room for a turn's four cards."""
    count = len(items)
    box.classList.toggle("crowded", count > HAND + 1)
    rows = [HAND + 1]
    if count > HAND + 1 or box.closest(".round-table"):
        rows = even_rows(max(count, HAND + 1), box.clientWidth, box.clientHeight, aspect)
    dom.styled(box, rows=len(rows), columns=rows[0])
    row_lengths = [length for length in rows for _item in range(length)]
    for item, length in zip(items, row_lengths, strict=False):
        dom.styled(item, across=length)
