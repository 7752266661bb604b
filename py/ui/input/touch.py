"""Turns each finger's press on a button into a click.

Browsers make no click when a second finger or a palm is on the glass, or when a press is long or
shaky, and that is how small children tap. Touch events serve here because pointer events are
cancelled as soon as two fingers might be a pinch, and pinch zoom has to stay.
"""

import asyncio
from collections import deque
from time import monotonic
from typing import Any, NamedTuple

from pyscript import document, window

from ui.motion.animator import Motion
from ui.page.element import Element
from ui.page.scope import Scope
from ui.page.stage import DOUBLE_TAP_SECONDS, Stage

SLIP = 48
"""How far outside its button a finger may lift, in pixels."""
PALM = 88
"""A contact of this radius is no finger. On an iPad a flat finger has up to 64, and a hand 115."""
PINCH = 0.15
"""A larger change of zoom during the press makes it a pinch."""


class _Press(NamedTuple):
    """A finger that is down on a button."""

    button: Element
    moves: int
    zoom: float


class _Tap(NamedTuple):
    """When, where and on which screen or dialog a tap landed."""

    time: float
    spot: complex
    surface: object


class Touch:
    """Follows the fingers on the page, and clicks the buttons that they tap."""

    def __init__(self, scope: Scope, stage: Stage, motion: Motion) -> None:
        self._stage = stage
        self._motion = motion
        self._last_tap = _Tap(-DOUBLE_TAP_SECONDS, 0, None)
        self._presses: dict[int, _Press] = {}
        self._tapped: deque[Element] = deque()
        scope.listen(document, "touchstart", self._press, passive=True)
        scope.listen(document, "touchend", self._lift, passive=False)
        scope.listen(document, "touchcancel", self._cancel)
        scope.listen(document, "scroll", lambda _event: self._presses.clear(), capture=True)
        for kind in ("contextmenu", "dragstart"):
            scope.listen(document, kind, self._refuse_on_toys)

    def cancel_presses(self) -> None:
        """Make the fingers that are down tap nothing, as when they have begun a drag."""
        self._presses.clear()

    def _press(self, event: Any) -> None:
        for touch in event.changedTouches:
            # A press on a button that has left the page never reports its end.
            self._presses.pop(touch.identifier, None)
            button = touch.target.closest("button")
            if button and getattr(touch, "radiusX", 0) < PALM and not self._is_echo(touch):
                self._presses[touch.identifier] = _Press(
                    button, self._stage.moves, window.visualViewport.scale
                )

    def _lift(self, event: Any) -> None:
        for touch in event.changedTouches:
            if event.cancelable and touch.target.closest("button"):
                event.preventDefault()  # Otherwise the browser may add a click of its own.
            press = self._presses.pop(touch.identifier, None)
            if press and self._is_tap(press, touch):
                self._tap(press.button, complex(touch.clientX, touch.clientY))

    def _tap(self, button: Element, spot: complex) -> None:
        # Several fingers on one button are one tap.
        self._presses = {n: press for n, press in self._presses.items() if press.button != button}
        self._last_tap = _Tap(monotonic(), spot, self._surface())
        self._tapped.append(button)
        if len(self._tapped) == 1:
            self._click_first()

    def _click_first(self) -> None:
        """Click the first of the buttons that were tapped.

        Fingers that lift together take turns: one tap may remove or cover the other's button.
        """
        button, dialogs = self._tapped[0], self._stage.dialogs()
        if len(button.getClientRects()) and (not dialogs or dialogs[-1].contains(button)):
            button.click()
        asyncio.get_event_loop().call_soon(self._click_next)

    def _click_next(self) -> None:
        self._tapped.popleft()
        if self._tapped:
            self._click_first()

    def _cancel(self, event: Any) -> None:
        for touch in event.changedTouches:
            self._presses.pop(touch.identifier, None)

    def _is_tap(self, press: _Press, touch: Any) -> bool:
        # A finger that has rested on a card since before the last move did not mean this one.
        if press.moves != self._stage.moves and press.button in self._stage.offered:
            return False
        box = press.button.getBoundingClientRect()
        return bool(
            abs(window.visualViewport.scale / press.zoom - 1) < PINCH
            and box.left - SLIP <= touch.clientX <= box.right + SLIP
            and box.top - SLIP <= touch.clientY <= box.bottom + SLIP
        )

    def _is_echo(self, touch: Any) -> bool:
        """Whether a touch is a double tap's second half, on a screen that the first opened."""
        return (
            monotonic() - self._last_tap.time < DOUBLE_TAP_SECONDS
            and abs(complex(touch.clientX, touch.clientY) - self._last_tap.spot) < SLIP
            and self._surface() != self._last_tap.surface
            and not self._motion.is_instant
        )

    def _surface(self) -> object:
        """Return a value that changes whenever a screen or a dialog opens or closes."""
        return id(self._stage.screen), len(self._stage.dialogs())

    def _refuse_on_toys(self, event: Any) -> None:
        if self._stage.is_showing("table") or event.target.closest("button"):
            event.preventDefault()
