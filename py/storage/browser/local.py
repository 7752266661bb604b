"""localStorage and sessionStorage, as the store needs them."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

PREFIX = "piece-by-piece:"
"""Other projects may share this origin."""
_REFUSED = (JsException, AttributeError)
"""Blocked storage throws in some browsers, and is null in others."""


class WebStorage:
    def __init__(self, name: str) -> None:
        """`name` is that of the window's property, which is looked up anew each time."""
        self._name = name
        self._last_known: dict[str, str | None] = {}
        """What stands in for the stored texts if the browser blocks storage in mid-visit."""

    def keys(self) -> list[str]:
        try:
            joined: str = window.Object.keys(getattr(window, self._name)).join("\0")
        except _REFUSED:
            return []
        return [key.removeprefix(PREFIX) for key in joined.split("\0") if key.startswith(PREFIX)]

    def get(self, key: str) -> str | None:
        with suppress(*_REFUSED):
            text = getattr(window, self._name).getItem(PREFIX + key)
            self._last_known[key] = text if isinstance(text, str) else None
        return self._last_known.get(key)

    def set(self, key: str, text: str) -> bool:
        try:
            getattr(window, self._name).setItem(PREFIX + key, text)
        except _REFUSED:
            return False
        self._last_known[key] = text
        return True

    def remove(self, key: str) -> None:
        self._last_known.pop(key, None)
        with suppress(*_REFUSED):
            getattr(window, self._name).removeItem(PREFIX + key)
