"""Dragging, for a finger or a mouse: a thing follows, then snaps to a target or floats back.

Fingers are followed by touch events, for the reason given in `touch.py`. A press that stays on
its button is still a tap, however much it wobbles. It becomes a drag only by leaving.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from pyscript import document

from ui.geometry import Box
from ui.input.carried import Carried, Draggable, Services, Target
from ui.input.touch import PALM
from ui.page import dom
from ui.page.element import Element

LIFT = 10
"""The thing begins to follow once the finger has gone this many pixels."""
_MOUSE = "mouse"


class _Press(NamedTuple):
    """A finger or mouse that is down on something draggable."""

    thing: Draggable
    start: complex


class Drag:
    """Follows the presses on one screen's draggable things."""

    def __init__(self, ui: Services) -> None:
        self._ui = ui
        self._things: list[Draggable] = []
        self._presses: dict[object, _Press] = {}
        self._carried: dict[object, Carried] = {}
        """Presses and carried things are kept by finger, so that a resting one holds nothing up."""
        listen = ui.scope.listen
        listen(document, "touchstart", self._fingers_down, passive=True)
        listen(document, "touchmove", self._fingers_moved, passive=False)
        listen(document, "touchend", self._fingers_up, capture=True, passive=True)
        listen(document, "touchcancel", self._fingers_lost)
        listen(document, "mousedown", self._mouse_down)
        listen(document, "mousemove", lambda event: self._move(_MOUSE, event))
        listen(document, "mouseup", lambda _event: self._release(_MOUSE))

    def allow(
        self,
        handle: Element,
        targets: Callable[[], Iterable[Target]],
        on_drop: Callable[[str], object],
        picture: Element | None = None,
    ) -> None:
        """Let `handle` be dragged. A copy of `picture`, or else of its first child, is carried."""
        handle.style.touchAction = "none"
        picture = dom.find(handle, "*") if picture is None else picture
        self._things.append(Draggable(handle, picture, targets, on_drop))

    def allow_anywhere(
        self,
        handle: Element,
        targets: Callable[[], Iterable[Target]],
        on_drop: Callable[[str, Box], object],
        picture: Element | None = None,
    ) -> None:
        """Let `handle` be dragged and left anywhere.

        `on_drop` gets the key under the finger, or "", and the thing's box.
        """
        handle.style.touchAction = "none"
        picture = dom.find(handle, "*") if picture is None else picture
        self._things.append(Draggable(handle, picture, targets, on_drop, goes_anywhere=True))

    def clear(self) -> None:
        """End every drag, and make nothing draggable any more."""
        self.let_go()
        for thing in self._things:
            thing.handle.style.touchAction = ""
        self._things.clear()

    def let_go(self) -> None:
        """End every drag, so that whatever is being carried floats back."""
        for finger in list(self._presses):
            self._cancel(finger)

    def _fingers_down(self, event: Any) -> None:
        for touch in event.changedTouches:
            if getattr(touch, "radiusX", 0) < PALM:
                self._press(touch.identifier, touch)

    def _fingers_moved(self, event: Any) -> None:
        for touch in event.changedTouches:
            self._move(touch.identifier, touch)
        if self._carried and event.cancelable:
            event.preventDefault()  # Beside a resting palm, the move would count as a pinch.

    def _fingers_up(self, event: Any) -> None:
        for touch in event.changedTouches:
            self._release(touch.identifier)

    def _fingers_lost(self, event: Any) -> None:
        for touch in event.changedTouches:
            self._cancel(touch.identifier)

    def _mouse_down(self, event: Any) -> None:
        if event.button == 0:
            self._press(_MOUSE, event)

    def _press(self, finger: object, contact: Any) -> None:
        self._cancel(finger)  # A press on a handle that has left the page never reports its end.
        for thing in self._things:
            if thing.handle.contains(contact.target):
                self._presses[finger] = _Press(thing, _point(contact))

    def _move(self, finger: object, contact: Any) -> None:
        if (press := self._presses.get(finger)) is None:
            return
        point = _point(contact)
        if finger not in self._carried:
            in_other_hand = any(each.thing is press.thing for each in self._carried.values())
            if in_other_hand or abs(point - press.start) < LIFT:
                return
            self._carried[finger] = Carried(self._ui, *press, by_mouse=finger == _MOUSE)
        self._carried[finger].follow(point)

    def _release(self, finger: object) -> None:
        carried = self._carried.get(finger)
        if carried and carried.stays_where_it_is:
            del self._presses[finger], self._carried[finger]
            under = carried.over.target.key if carried.over else ""
            self._ui.scope.call(carried.thing.on_drop, under, carried.put_down())
            return
        if carried is None or carried.over is None:
            self._cancel(finger)
            return
        del self._presses[finger], self._carried[finger]
        key = carried.over.target.key
        carried.snap_to(carried.over.spot)
        self._ui.scope.call(carried.thing.on_drop, key)

    def _cancel(self, finger: object) -> None:
        self._presses.pop(finger, None)
        if carried := self._carried.pop(finger, None):
            carried.float_back()


def _point(contact: Any) -> complex:
    return complex(contact.clientX, contact.clientY)
