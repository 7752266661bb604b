"""Keeps the screen on during a game, where the browser allows it."""

import asyncio
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from ui.page.tasks import Tasks


class WakeLock:
    """The browser's screen wake lock."""

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._one_at_a_time = asyncio.Lock()
        self._lock: Any = None

    def hold(self, wanted: bool) -> None:
        """Keep the screen on, or stop doing so.

        Call again on return from the background: the browser lets go of the lock there.
        """
        self._tasks.spawn(self._hold(wanted))

    async def _hold(self, wanted: bool) -> None:
        async with self._one_at_a_time:
            with suppress(JsException, AttributeError):
                is_held = self._lock is not None and not self._lock.released
                if wanted and not is_held:
                    self._lock = await window.navigator.wakeLock.request("screen")
                elif is_held and not wanted:
                    await self._lock.release()
