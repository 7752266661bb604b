"""Catches the browser's Back button and Android's back gesture.

The history holds no screens, only one spare entry for Back to use up, so Forward leads nowhere.
Our entries are numbered, which tells Back from Forward.
"""

from collections.abc import Callable
from typing import Any

from pyscript import window

from ui.page.scope import Scope


class BackButton:
    """Keeps one entry in the browser's history, so that Back reaches the app."""

    def __init__(self, scope: Scope, on_back: Callable[[], bool]) -> None:
        """`on_back` returns False when there is nowhere to go back to inside the app."""
        self._on_back = on_back
        self._entry = _number(window.history.state) or 0
        window.history.replaceState(self._entry, "")
        scope.listen(window, "popstate", self._moved)

    def catch(self) -> None:
        """Make sure that the next Back stays in the app."""
        if self._entry == 0:
            self._entry = 1
            window.history.pushState(self._entry, "")

    def drop_link(self) -> None:
        """Take the link out of the address, so that a reload does not follow it again."""
        window.history.replaceState(
            self._entry, "", window.location.pathname + window.location.search
        )

    def _moved(self, event: Any) -> None:
        entry = _number(event.state)
        if entry is None:  # A link has added an entry of its own.
            self._entry += 1
            window.history.replaceState(self._entry, "")
        elif entry >= self._entry:
            self._entry = entry
        elif self._on_back():
            # Chromium would skip an entry that is pushed now, with no tap, so reuse the old one.
            window.history.go(self._entry - entry)
        else:
            self._entry = entry
            window.history.back()


def _number(state: object) -> int | None:
    return state if isinstance(state, int) else None
