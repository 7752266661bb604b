"""The near side of the table: the two piles, and the hand of the person whose turn is next."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.i18n import _, ngettext
from engine.seats import Seat
from games.make_a_monster.narration import card_name
from games.make_a_monster.ui.card_faces import bin_mark, face
from games.make_a_monster.ui.hands import TrayHand
from ui.page import dom, players
from ui.page.dom import el
from ui.page.element import Element
from ui.play import offers


class Tray:
    """The two piles and the large hand."""

    def __init__(self, *, giving: bool) -> None:
        self._giving = giving
        self._top = ""
        self.draw_pile = offers.target("pile.draw", face(None))
        self.discards = el("div.pile.discards.tappable", role="img")
        self.hand = TrayHand(giving=giving)
        self._owner = el("span.holder")
        self._mat = el("div.mat", self.hand.element, self._owner)
        self.piles = el("div.piles", self.draw_pile, self.discards)
        self.element = el("div.tray", self.piles, self._mat)

    def show_owner(self, seat: Seat | None) -> None:
        self._mat.hidden = seat is None
        if seat:
            self._owner.replaceChildren(players.avatar(seat))
            dom.set_attributes(self.element, data_colour=seat.colour)

    def draw_piles(self, left: int, top: str) -> None:
        label = ngettext("Draw pile, {count} card", "Draw pile, {count} cards", left)
        dom.set_attributes(self.draw_pile, aria_label=label.format(count=left), data_empty=not left)
        self.show_discard(top)

    def show_discard(self, card: str) -> None:
        if card != self._top:
            self._top = card
            self.discards.replaceChildren(face(card, giving=self._giving), bin_mark())
            label = _("Discard pile: {card}").format(card=card_name(card, giving=self._giving))
            dom.set_attributes(self.discards, aria_label=label)

    @contextmanager
    def covered_by(self, *sheets: Element) -> Iterator[None]:
        """Cover the tray with sheets for a while.

        Of two sheets, the first lies where the piles do.
        """
        layer = el("div.overlay", *sheets)
        self.element.append(layer)
        self.element.classList.add("overlaid")
        try:
            yield
        finally:
            layer.remove()
            self.element.classList.toggle("overlaid", bool(self.element.querySelector(".overlay")))
