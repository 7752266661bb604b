"""One card's place on the board. A face is in the page only while its card is open."""

from collections.abc import Sequence

from engine.i18n import _
from games.pick_a_part.labels import Label
from games.pick_a_part.state import Card
from pictures.cards import PARTS, Size
from pictures.ui.picture import Picture, back, image
from ui.motion.animator import Frames, Motion
from ui.page import dom
from ui.page.dom import el
from ui.page.element import Element
from ui.play import offers

FLIP_SECONDS = 0.4

_FLAT, _EDGE = "perspective(600px) rotateY(0deg)", "perspective(600px) rotateY(90deg)"
_TURN_AWAY: Frames = [
    {"transform": _FLAT, "opacity": 1},
    {"transform": _EDGE, "opacity": 1},
    {"transform": _EDGE, "opacity": 0},
]
_TURN_UP: Frames = _TURN_AWAY[::-1]


class Place:
    """The button for one place on the board, and the card that lies there."""

    def __init__(
        self,
        motion: Motion,
        size: Size,
        number: int,
        pictures: Sequence[Picture],
        label: Label | None,
    ) -> None:
        self._motion = motion
        self._pictures = pictures
        self._back = back(size)
        name = _("Big card {number}") if size == "large" else _("Small card {number}")
        self.name = name.format(number=number + 1)
        tag = None
        if label:
            self.name = f"{self.name} ({label.name})"
            tag = el("span.place-label", dom.icon(label.shape), data_colour=label.colour)
        self._state = "closed"
        self._card: Card | None = None
        self._mark: Element | None = None
        self._checklist: Element | None = None
        self._found: Sequence[int] | None = None
        self.face: Element | None = None
        self.body = el("span.body", self._back)
        self.element = offers.target(
            f"place.{size}.{size}-place", self.body, tag, aria_label=self.name
        )

    def draw(self, present: bool = True, card: Card | None = None, glowing: bool = False) -> None:
        self._unmark()
        state = "gone" if not present else "open" if card else "glowing" if glowing else "closed"
        if (state, card) == (self._state, self._card):
            return
        if card != self._card:
            for shown in filter(None, (self.face, self._checklist)):
                shown.remove()
            self.face = self._pictures[card.picture].face(card.part) if card else None
            if self.face:
                self.body.append(self.face)
            self.body.classList.toggle("is-open", bool(card))
            self._checklist = self._found = None
        self._state, self._card = state, card
        dom.set_attributes(self.element, data_state=state, aria_label=self._label())

    def open(self, card: Card) -> None:
        self.draw(card=card)
        assert self.face
        self._motion.animate(self._back, _TURN_AWAY, FLIP_SECONDS)
        self._motion.animate(self.face, _TURN_UP, FLIP_SECONDS)

    def show_found(self, found: Sequence[int]) -> None:
        """List an open picture's parts along its foot, with a tick on those that are found."""
        assert self.face and self._card
        if found == self._found:
            return
        self._found = found
        if self._checklist:
            self._checklist.remove()
        parts = self._pictures[self._card.picture].parts
        items = (
            el("span.ticked", image(parts[part].source), el("span", dom.icon("check")))
            if part in found
            else el("span", image(parts[part].source))
            for part in range(PARTS)
        )
        self._checklist = el("span.checklist", *items)
        self.body.append(self._checklist)
        dom.set_attributes(self.element, aria_label=self._label())

    def tick(self, part: int) -> None:
        if self._found is not None:
            self.show_found(tuple(sorted({*self._found, part})))

    def stop_glowing(self) -> None:
        if self._state == "glowing":
            self.draw()

    def mark(self, name: str) -> None:
        """Put a sign on the open card, until it is next drawn."""
        self._unmark()
        self._mark = el("span.mark", dom.icon(name))
        self.body.append(self._mark)

    def start_closing(self) -> None:
        self._unmark()
        if self._checklist:
            self._checklist.remove()
        if self.face:
            self._state = "closing"
            dom.set_attributes(self.element, data_state=self._state)
            self._motion.animate(self.face, _TURN_AWAY, FLIP_SECONDS)
            self._motion.animate(self._back, _TURN_UP, FLIP_SECONDS)

    def _unmark(self) -> None:
        if self._mark:
            self._mark.remove()
            self._mark = None

    def _label(self) -> str:
        if not self._card:
            is_glowing = self._state == "glowing"
            return _("{card}, glowing").format(card=self.name) if is_glowing else self.name
        words = self._pictures[self._card.picture].words
        label = f"{self.name}: {words.name(self._card.part).text}"
        if not self._found:
            return label
        found = ", ".join(words.name(part).text for part in self._found)
        return _("{card}. Already found: {parts}").format(card=label, parts=found)
