"""Keeps the screen on during a game, where the browser allows it."""

import asyncio
from contextlib import suppress
from typing import Any

from js import navigator
from pyodide.ffi import JsException

_one_at_a_time = asyncio.Lock()
_lock: Any = None


async def hold(wanted: bool) -> None:
    """Call again on return from the background: the browser lets go of the lock there."""
    global _lock
    async with _one_at_a_time:
        with suppress(JsException, AttributeError):
            is_held = _lock is not None and not _lock.released
            if wanted and not is_held:
                _lock = await navigator.wakeLock.request("screen")
            elif is_held and not wanted:
                await _lock.release()
