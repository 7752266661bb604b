"""Play without pointing: arrow keys between the targets, and a scan for a single switch."""

import asyncio
from typing import Any

from pyscript import document

from storage.preferences import Preferences
from ui.page import dom
from ui.page.element import Element
from ui.page.scope import Scope
from ui.page.stage import Stage
from ui.page.tasks import Task

ARROWS: dict[str, complex] = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -1j, "ArrowDown": 1j}
SCAN_SECONDS = {"slow": 2.2, "quick": 1.1}
FIELD_SECONDS = 20
"""The scan leaves time to type in a field, yet never strands a switch there."""
HOLD_SECONDS = 20
"""The frame waits for a held switch, but not for ever, as its release can go astray."""
_FIELDS = "input, select, textarea"
_CONTROLS = "button, a, input, select, label, summary"
_SCAN_STOPS = "button:enabled:not([tabindex='-1'], [data-grown-up]), summary"


class Keys:
    """Moves the focus for the arrow keys and for switch scanning."""

    def __init__(self, scope: Scope, stage: Stage, preferences: Preferences) -> None:
        self._scope = scope
        self._stage = stage
        self._preferences = preferences
        self._scanner: Task | None = None
        self._pressed: Element | None = None
        """The button that was framed when the bare screen was pressed."""
        stage.on_new_choices(self.restart_scan)
        scope.listen(document, "keydown", self._key)
        scope.listen(document, "keyup", self._key_up)
        scope.listen(document, "pointerdown", self._pointer_down)
        scope.listen(document, "touchend", self._release_screen, passive=False)
        scope.listen(document, "click", self._release_screen)
        for kind in ("mousedown", "contextmenu", "selectstart"):
            scope.listen(document, kind, self._keep_frame)

    @property
    def is_scanning(self) -> bool:
        return self._scanner is not None

    def restart_scan(self, wait: float = 0) -> None:
        """Begin a full dwell on whatever has the focus now."""
        if self._scanner:
            self._scanner.cancel()
        seconds = SCAN_SECONDS.get(self._preferences.current.scan)
        document.body.classList.toggle("scanning", bool(seconds))
        self._scanner = self._scope.spawn(self._scan(seconds, wait)) if seconds else None

    def _key(self, event: Any) -> None:
        document.body.classList.add("keys")
        key = getattr(event, "key", "")
        if event.repeat and key == "Enter":  # A held key or switch is one press.
            event.preventDefault()
        if self._scanner and len(key.strip()) == 1 and document.activeElement.matches(_FIELDS):
            self.restart_scan()
        if self._scanner and key == " ":  # Space presses a button only as it comes up.
            self.restart_scan(HOLD_SECONDS)
        if key in ARROWS and self._stage.offered and not _is_shortcut(event):
            event.preventDefault()
            self._step(ARROWS[key])

    def _key_up(self, event: Any) -> None:
        if self._scanner and getattr(event, "key", "") == " ":
            self.restart_scan()

    def _step(self, direction: complex) -> None:
        """Focus the nearest target that lies that way."""
        here = dom.box(document.activeElement).centre
        ahead = []
        for target in self._stage.offered:
            # Dividing by the direction makes the real part "forwards" and the other "sideways".
            offset = (dom.box(target).centre - here) / direction
            if offset.real > 8:
                ahead.append((offset.real + 2 * abs(offset.imag), target))
        if ahead:
            dom.focus(min(ahead, key=lambda pair: pair[0])[1])

    async def _scan(self, seconds: float, wait: float) -> None:
        if wait:
            await asyncio.sleep(wait)
        while True:
            await asyncio.sleep(seconds)
            if document.activeElement.matches(_FIELDS):
                await asyncio.sleep(FIELD_SECONDS)
            focused = document.activeElement
            if stops := self._scan_stops():
                stops[(stops.index(focused) + 1) % len(stops) if focused in stops else 0].focus()

    def _scan_stops(self) -> list[Element]:
        stage = self._stage
        dialogs = stage.dialogs()
        if stage.is_showing("table") and not dialogs and not stage.offered:
            return []
        within = dialogs[-1] if dialogs else document.body
        return [stop for stop in within.querySelectorAll(_SCAN_STOPS) if stop.offsetParent]

    def _pointer_down(self, event: Any) -> None:
        """Treat a press on the bare screen as the switch, while scanning."""
        document.body.classList.remove("keys")
        self._pressed = None
        framed = document.activeElement
        if self._scanner and not event.target.closest(_CONTROLS) and framed.matches("button"):
            self._pressed = framed
            self.restart_scan(HOLD_SECONDS)

    def _keep_frame(self, event: Any) -> None:
        """Stop a press on the bare screen from moving the focus or selecting text."""
        if self._pressed:
            event.preventDefault()

    def _release_screen(self, event: Any) -> None:
        pressed, self._pressed = self._pressed, None
        if not pressed:
            return
        self.restart_scan()
        # The end of a touch that has scrolled the page cannot be cancelled.
        if event.cancelable and pressed == document.activeElement:
            event.preventDefault()  # Otherwise the browser may add a click of its own.
            pressed.click()


def _is_shortcut(event: Any) -> bool:
    return bool(event.altKey or event.metaKey or event.ctrlKey)
