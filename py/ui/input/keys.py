"""Play without pointing: arrow keys between the targets, and a scan for a single switch."""

import asyncio
from typing import Any

from js import document

from ui.device import preferences
from ui.page import dom, motion, tasks

SCAN_SECONDS = {"slow": 2.2, "quick": 1.1}
FIELD_SECONDS = 20
"""The scan leaves time to type in a field, yet never strands a switch there."""
_FIELDS = "input, select, textarea"
_ARROWS = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -1j, "ArrowDown": 1j}

_scanner: tasks.Task | None = None


def start() -> None:
    dom.listen(document, "keydown", _key)
    dom.listen(document, "pointerdown", lambda _event: document.body.classList.remove("keys"))
    for kind in ("mousedown", "click"):
        dom.listen(document, kind, _switch_tap)


def _key(event: Any) -> None:
    document.body.classList.add("keys")
    key = getattr(event, "key", "")
    if event.repeat and key == "Enter":  # a held key or switch is one press
        event.preventDefault()
    if _scanner and len(key.strip()) == 1 and document.activeElement.matches(_FIELDS):
        restart_scan()
    is_shortcut = key in _ARROWS and (event.altKey or event.metaKey or event.ctrlKey)
    if key in _ARROWS and not is_shortcut and document.body.hasAttribute("data-waiting"):
        event.preventDefault()
        _step(_ARROWS[key])


def _step(direction: complex) -> None:
    """Focus the nearest target that lies that way."""
    here = motion.box(document.activeElement).centre
    ahead = []
    for target in document.querySelectorAll("[data-tap]"):
        offset = (motion.box(target).centre - here) / direction
        if offset.real > 8:
            ahead.append((offset.real + 2 * abs(offset.imag), target))
    if ahead:
        dom.focus(min(ahead, key=lambda pair: pair[0])[1])


def restart_scan() -> None:
    """Begin a full dwell on whatever has the focus now."""
    global _scanner
    if _scanner:
        _scanner.cancel()
    seconds = SCAN_SECONDS.get(preferences.current().scan)
    document.body.classList.toggle("scanning", bool(seconds))
    _scanner = tasks.spawn(_scan(seconds)) if seconds else None


async def _scan(seconds: float) -> None:
    while True:
        await asyncio.sleep(seconds)
        if document.activeElement.matches(_FIELDS):
            await asyncio.sleep(FIELD_SECONDS)
        focused = document.activeElement
        if stops := _scan_stops():
            stops[(stops.index(focused) + 1) % len(stops) if focused in stops else 0].focus()


def _scan_stops() -> list[dom.Element]:
    dialogs = list(document.querySelectorAll("dialog[open]"))
    on_table = document.body.getAttribute("data-screen") == "table"
    if on_table and not dialogs and not document.body.hasAttribute("data-waiting"):
        return []
    scope = dialogs[-1] if dialogs else document
    stops = scope.querySelectorAll("button:enabled:not([tabindex='-1'], [data-grown-up]), summary")
    return [stop for stop in stops if stop.offsetParent]


def _switch_tap(event: Any) -> None:
    """While scanning, the bare screen is a switch too."""
    controls = "button, a, input, select, label, summary"
    if _scanner and not event.target.closest(controls) and document.activeElement.matches("button"):
        if event.type == "mousedown":
            event.preventDefault()  # or it would take the focus from the button it is to press
        else:
            document.activeElement.click()
