"""Turns each finger's press on a button into a click.

Browsers make no click when a second finger or a palm is on the glass, or when a press is long or
shaky, and that is how small children tap. Touch events serve here because pointer events are
cancelled as soon as two fingers might be a pinch, and pinch zoom has to stay.
"""

import asyncio
from collections import deque
from time import monotonic
from typing import Any, NamedTuple

from js import document, visualViewport

from ui.page import dom, motion
from ui.play.offers import DOUBLE_TAP_SECONDS

SLIP = 48
"""How far outside its button a finger may lift, in pixels."""
PALM = 56
"""A contact with a larger radius is no finger."""
PINCH = 0.15
"""A larger change of zoom during the press makes it a pinch."""


class _Press(NamedTuple):
    button: dom.Element
    moves: object
    zoom: float


class _Tap(NamedTuple):
    time: float
    spot: complex
    surface: object


_last_tap = _Tap(-DOUBLE_TAP_SECONDS, 0, None)
_presses: dict[int, _Press] = {}
_tapped: deque[dom.Element] = deque()


def start() -> None:
    dom.listen(document, "touchstart", _press, passive=True)
    dom.listen(document, "touchend", _lift, passive=False)
    dom.listen(document, "touchcancel", _cancel)
    dom.listen(document, "scroll", lambda _event: _presses.clear(), capture=True)
    for kind in ("contextmenu", "dragstart"):
        dom.listen(document, kind, _refuse_on_toys)


def _press(event: Any) -> None:
    for touch in event.changedTouches:
        # A press on a button that has left the page never reports its end.
        _presses.pop(touch.identifier, None)
        button = touch.target.closest("button")
        if button and getattr(touch, "radiusX", 0) < PALM and not _is_echo(touch):
            _presses[touch.identifier] = _Press(button, _moves(), visualViewport.scale)


def _lift(event: Any) -> None:
    global _last_tap
    for touch in event.changedTouches:
        if event.cancelable and touch.target.closest("button"):
            event.preventDefault()  # or the browser may add a click of its own
        press = _presses.pop(touch.identifier, None)
        if press and _is_tap(press, touch):
            # Several fingers on one button are one tap.
            for finger in [n for n, other in _presses.items() if other.button == press.button]:
                del _presses[finger]
            _last_tap = _Tap(monotonic(), complex(touch.clientX, touch.clientY), _surface())
            _tapped.append(press.button)
            if len(_tapped) == 1:
                _click_first()


def _click_first() -> None:
    """Fingers that lift together take turns: one tap may remove or cover the other's button."""
    button, dialogs = _tapped[0], list(document.querySelectorAll("dialog[open]"))
    if button.getClientRects().length and (not dialogs or dialogs[-1].contains(button)):
        button.click()
    asyncio.get_event_loop().call_soon(_click_next)


def _click_next() -> None:
    _tapped.popleft()
    if _tapped:
        _click_first()


def _cancel(event: Any) -> None:
    for touch in event.changedTouches:
        _presses.pop(touch.identifier, None)


def _is_tap(press: _Press, touch: Any) -> bool:
    # A finger that has rested on a card since before the last move did not mean this one.
    if press.moves != _moves() and press.button.hasAttribute("data-tap"):
        return False
    box = press.button.getBoundingClientRect()
    return bool(
        abs(visualViewport.scale / press.zoom - 1) < PINCH
        and box.left - SLIP <= touch.clientX <= box.right + SLIP
        and box.top - SLIP <= touch.clientY <= box.bottom + SLIP
    )


def _is_echo(touch: Any) -> bool:
    """The second half of a double tap, about to land on a screen that the first half opened."""
    return (
        monotonic() - _last_tap.time < DOUBLE_TAP_SECONDS
        and abs(complex(touch.clientX, touch.clientY) - _last_tap.spot) < SLIP
        and _surface() != _last_tap.surface
        and motion.pace() != "instant"
    )


def _surface() -> object:
    dialogs = document.querySelectorAll("dialog[open]").length
    return document.body.getAttribute("data-screen"), dialogs


def _moves() -> object:
    return document.body.getAttribute("data-moves")


def _refuse_on_toys(event: Any) -> None:
    if document.body.getAttribute("data-screen") == "table" or event.target.closest("button"):
        event.preventDefault()
