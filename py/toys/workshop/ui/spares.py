"""The workshop's rack of spare parts. It has a second side once a new monster has been met."""

from collections.abc import Callable, Collection, Mapping

from engine.i18n import _
from monsters.parts import COLOURS, NEW_COLOURS, PARTS, Piece, parts_in
from monsters.ui.figure import piece_image
from monsters.words import piece_name
from ui.page import art, dom
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.services import Ui


class Spares:
    """Shows the parts of five monsters at a time. Those of a monster not yet met are shadows."""

    def __init__(
        self,
        ui: Ui,
        met: Collection[str],
        on_tap: Callable[[str], object],
        let_drag: Callable[[str, Element], object],
    ) -> None:
        self._ui, self._on_tap, self._let_drag = ui, on_tap, let_drag
        self.colours = (*COLOURS, *(colour for colour in NEW_COLOURS if colour in met))
        self._sides = [COLOURS, NEW_COLOURS]
        """The side that faces the child comes first."""
        self._chosen: Mapping[str, str] = {}
        self._made = {part: self._button(part) for part in parts_in(self.colours)}
        self._buttons: dict[str, Element] = {}
        """The buttons on the side that faces the child."""
        self.element = el("div.parts", dir="ltr")  # Left limbs stay on the left.
        self.turner = ui.widgets.button("round.turner", self._turn, aria_label=_("More monsters"))
        self.turner.hidden = self.colours == COLOURS
        self._draw()

    def mark(self, chosen: Mapping[str, str]) -> None:
        """Mark the parts that are on the monster, given as the colour in each slot."""
        self._chosen = chosen
        for part, button in self._buttons.items():
            colour, slot = PARTS[part]
            dom.set_attributes(button, aria_pressed=chosen.get(slot) == colour)

    def source_of(self, part: str) -> Element:
        """Return where a part flies from, which for one on the other side is the turner."""
        return dom.find(self._buttons.get(part, self.turner), "img")

    def wiggle(self, slots: Collection[str]) -> None:
        for part, button in self._buttons.items():
            if PARTS[part][1] in slots:
                self._ui.motion.wiggle(button)

    def _turn(self) -> None:
        self._sides.reverse()
        self._draw()
        self._ui.sound.play("flip")
        self._ui.motion.pop(self.element, 1.03)

    def _draw(self) -> None:
        front, back = self._sides
        parts = parts_in(front)
        self._buttons = {part: self._made[part] for part in parts if part in self._made}
        self.element.replaceChildren(*(self._buttons.get(part) or _shadow(part) for part in parts))
        hidden = next((colour for colour in reversed(back) if colour in self.colours), back[0])
        self.turner.replaceChildren(art.image(f"monsters/{hidden}/head"), icon("arrows-clockwise"))
        self.mark(self._chosen)

    def _button(self, part: str) -> Element:
        colour, slot = PARTS[part]
        button = self._ui.widgets.button(
            "spare",
            lambda: self._on_tap(part),
            piece_image(Piece(part), slot),
            aria_label=piece_name(Piece(part), slot),
            data_family=colour,
        )
        self._let_drag(part, button)
        return button


def _shadow(part: str) -> Element:
    return el("span.spare.unmet", piece_image(Piece(part), PARTS[part][1]), aria_hidden=True)
