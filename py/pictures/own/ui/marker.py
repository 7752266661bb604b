"""The photo in the editor, where boxes are drawn with a finger, a mouse or the keys."""

from collections.abc import Callable
from typing import Any, NamedTuple

from engine.i18n import _
from pictures.own import boxes
from pictures.own.ui.draft import CARDS, Draft, card_name
from ui.geometry import Box
from ui.input.keys import ARROWS
from ui.page import dom
from ui.page.dom import el
from ui.page.element import Element
from ui.page.scope import Scope

STEP = 0.02
FIRST_SIZE = 0.26 + 0.26j
GRIP = 24
"""How near a corner a press takes hold of it, in pixels."""
TAP = 6
"""A press that travels fewer pixels is a tap."""


class _Drag(NamedTuple):
    """A drag on the photo that is drawing, moving or resizing a box."""

    pointer: int
    start: complex
    shape: Callable[[complex], Box]
    """The box for each place that the pointer may reach."""
    is_on_box: bool
    is_first_mark: bool


class Marker:
    """Shows the photo, and turns drags, taps and keys into boxes on it."""

    def __init__(self, scope: Scope, draft: Draft, on_change: Callable[[], None]) -> None:
        self._draft = draft
        self._on_change = on_change
        self._drag: _Drag | None = None
        self._presses: dict[int, complex] = {}
        """Where each finger came down. The first to move draws, as the others may be at rest."""
        self.chosen = draft.unmarked() or 1
        self._outlines = [
            el("div.outline", el("b", str(card)) if card else None, data_card=card)
            for card in CARDS
        ]
        for outline in self._outlines:
            outline.append(*(el("i") for _corner in range(4)))
        self._shade = el("div.shade")
        self._photo = el("div.photo", draft.canvas, self._shade, *self._outlines, aria_hidden=True)
        self.element = el("div.marker", self._photo, tabindex=0, role="application")
        scope.on(self.element, "pointerdown", self._press)
        scope.on(self.element, "pointermove", self._move)
        scope.on(self.element, "pointerup", self._lift)
        scope.on(self.element, "pointercancel", self._forget)
        scope.on(self.element, "keydown", self._key)

    def choose(self, card: int) -> None:
        self.chosen = card
        for number, outline in enumerate(self._outlines):
            box = self._draft.box(number)
            outline.hidden = box is None
            outline.classList.toggle("selected", number == card)
            if box:
                _place(outline, box)
        _place(self._shade, self._draft.frame)
        dom.set_attributes(self.element, aria_label=card_name(card), aria_description=key_help())
        self._on_change()

    def grow(self, steps: complex) -> None:
        """Widen the chosen box by the real part of `steps`, and heighten it by the imaginary."""
        if not self.chosen and not (steps.real and steps.imag):
            steps = (steps.real + steps.imag) * (1 + 1j)  # the frame stays square
        self._mark(boxes.around(self._box.centre, self._box.size + STEP * steps))

    def turn(self) -> None:
        before = self._draft.canvas
        self._draft.turn()
        before.replaceWith(self._draft.canvas)
        self.choose(self.chosen)

    @property
    def _box(self) -> Box:
        """The chosen box, or where it would first appear."""
        offset = (self.chosen - 2) * self._draft.frame.width / 4
        return self._draft.box(self.chosen) or boxes.around(
            self._draft.frame.centre + offset, FIRST_SIZE * self._draft.frame.width
        )

    def _mark(self, box: Box) -> None:
        self._draft.mark(self.chosen, box)
        self.choose(self.chosen)

    def _point(self, event: Any) -> tuple[complex, float]:
        """Return where an event lies on the photo, and the photo's side in pixels."""
        left, top, side, _height = dom.box(self._photo)
        return complex(event.clientX - left, event.clientY - top) / side, side

    def _press(self, event: Any) -> None:
        if not event.button and not self._drag:
            self._presses[event.pointerId] = self._point(event)[0]
            self.element.setPointerCapture(event.pointerId)

    def _begin(self, pointer: int, side: float) -> _Drag:
        """Start a drag. From here on, every other finger that is down counts as a resting hand."""
        start, is_first_mark = self._presses[pointer], self._draft.box(self.chosen) is None
        self._presses.clear()
        return _Drag(pointer, start, *self._take_hold(start, GRIP / side), is_first_mark)

    def _take_hold(self, point: complex, grip: float) -> tuple[Callable[[complex], Box], bool]:
        if self._draft.box(self.chosen):
            corners = self._box.corners
            near = min(range(4), key=lambda corner: abs(corners[corner] - point))
            if abs(corners[near] - point) < min(grip, abs(self._box.centre - point)):
                anchor, slip = corners[near - 2], corners[near] - point
                return lambda to: boxes.between(anchor, to + slip, square=not self.chosen), True
            if self._choose_at(point):
                box = self._box
                return lambda to: boxes.around(box.centre + to - point, box.size), True
        anchor = complex(min(1, max(0, point.real)), min(1, max(0, point.imag)))
        return lambda to: boxes.between(anchor, to), False

    def _choose_at(self, point: complex) -> bool:
        """Choose the box under a press.

        The chosen box keeps the press; otherwise the smallest part under it takes over.
        """
        if not self.chosen or self._box.holds(point):
            return True
        parts = {card: box for card in CARDS[1:] if (box := self._draft.box(card))}
        under = [card for card, box in parts.items() if box.holds(point)]
        if under:
            self.choose(min(under, key=lambda card: abs(parts[card].size)))
        return bool(under)

    def _move(self, event: Any) -> None:
        if not event.buttons:
            return
        pointer, (point, side) = event.pointerId, self._point(event)
        if abs(point - self._presses.get(pointer, point)) * side > TAP:
            self._drag = self._begin(pointer, side)
        if self._drag and self._drag.pointer == pointer:
            self._mark(self._drag.shape(point))

    def _lift(self, event: Any) -> None:
        drag = self._drag
        if event.pointerId in self._presses:  # It never moved, so it is a tap.
            drag = self._begin(event.pointerId, self._point(event)[1])
            if not (drag.is_on_box and self.chosen):
                self._mark(boxes.around(drag.start, self._box.size))
        if drag and drag.pointer == event.pointerId and drag.is_first_mark:
            self.choose(self._draft.unmarked() or self.chosen)
        self._forget(event)

    def _forget(self, event: Any) -> None:
        self._presses.pop(event.pointerId, None)
        if self._drag and self._drag.pointer == event.pointerId:
            self._drag = None

    def _key(self, event: Any) -> None:
        if event.key in ARROWS and event.shiftKey:
            self.grow(ARROWS[event.key])
        elif event.key in ARROWS:
            self._mark(boxes.around(self._box.centre + STEP * ARROWS[event.key], self._box.size))
        elif event.key in ("Enter", " "):
            self._mark(self._box)
            self.choose((self.chosen + 1) % len(CARDS))
        else:
            return
        event.preventDefault()


def key_help() -> str:
    return _("Arrow keys move the box, Shift and arrows resize it, and Enter goes to the next.")


def _place(element: Element, box: Box) -> None:
    dom.styled(element, x=box.left, y=box.top, w=box.width, h=box.height)
