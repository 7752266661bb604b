"""Claiming a large card: a button that holds its picture, or a drag to the player's own mat."""

from collections.abc import Callable

from engine.i18n import _
from games.pick_a_part.ui.signs import collect_picture, turn_back_picture
from ui.input.carried import Target
from ui.input.drag import Drag
from ui.page.dom import el
from ui.page.element import Element
from ui.play import offers
from ui.services import Ui


class Claim:
    """The two buttons of the printed rules. They look alike whether or not a claim is right."""

    def __init__(self, ui: Ui) -> None:
        self._drag = Drag(ui)
        self._card = el("span.claimed")
        label = _("Take the big card: all its parts are found")
        self.buttons = {
            "collect": offers.target(
                "action.collect", self._card, collect_picture(), aria_label=label
            ),
            "turn-back": offers.target("action", turn_back_picture(), aria_label=_("Turn it back")),
        }
        self.element = el("div.actions", *self.buttons.values())

    def point_out(self, face: Element) -> None:
        """Make the button look offered, for a demonstration."""
        self._card.replaceChildren(face.cloneNode(True))
        self.buttons["collect"].classList.add("pointed-out")

    def offer(self, place: Element, face: Element, mat: Element, take: Callable[[], None]) -> None:
        """Show the open card on the button, and let it be dragged from its place to the mat."""
        self._card.replaceChildren(face.cloneNode(True))
        targets = [Target("collect", mat), Target("collect", self.buttons["collect"], reach=0)]
        self._drag.allow(place, lambda: targets, lambda _key: take(), face)

    def withdraw(self) -> None:
        self._card.replaceChildren()
        self.buttons["collect"].classList.remove("pointed-out")
        self._drag.clear()
