"""A person's answer, which the game hears before the browser draws again."""

import asyncio
from collections.abc import Callable
from contextvars import Context
from typing import Any

from pyodide.ffi import create_once_callable
from pyscript import window


class Answer(asyncio.Future[str]):
    """A future that wakes its waiter at once.

    An ordinary future wakes its waiter in a later task, and after a tap the browser draws a frame
    or two before any task. The move would be missing from those frames.
    """

    _wake: Callable[[Any], object] | None = None

    def add_done_callback(
        self, wake: Callable[[Any], object], /, *, context: Context | None = None
    ) -> None:
        self._wake = wake
        super().add_done_callback(wake, context=context)

    def give(self, key: str) -> None:
        if wake := self._wake:
            self.remove_done_callback(wake)
            window.queueMicrotask(create_once_callable(lambda: wake(self)))
        self.set_result(key)
