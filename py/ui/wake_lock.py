"""Keeps the screen on during a game, where the browser allows it."""

from contextlib import suppress
from typing import Any

from js import navigator
from pyodide.ffi import JsException

_wanted = False
_lock: Any = None


async def hold(wanted: bool) -> None:
    """Call again on return from the background: the browser lets go of the lock there."""
    global _wanted, _lock
    _wanted = wanted
    with suppress(JsException, AttributeError):
        if wanted and (_lock is None or _lock.released):
            _lock = await navigator.wakeLock.request("screen")
        if _lock is not None and not _wanted:
            await _lock.release()
