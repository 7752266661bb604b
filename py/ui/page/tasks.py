"""Background work that ends together, and whose unexpected errors never go unseen."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

Task = asyncio.Task[None]


class Tasks:
    """A group of running tasks."""

    def __init__(self, report: Callable[[Exception], None]) -> None:
        self._report = report
        self._running: set[Task] = set()
        self.is_closed = False

    def call(self, handler: Callable[..., object], *arguments: object) -> None:
        """Call a handler, which may be a coroutine function."""
        try:
            if asyncio.iscoroutine(result := handler(*arguments)):
                self.spawn(result)
        except Exception as error:
            self._report(error)

    def spawn(self, work: Coroutine[Any, Any, Any], *, at_once: bool = False) -> Task:
        """Start some work. With `at_once` it runs up to its first wait before this returns."""
        # Only the browser runs this, and its Python has eager tasks.
        eager: dict[str, Any] = {"eager_start": True} if at_once and not self.is_closed else {}
        task = asyncio.Task(work, loop=asyncio.get_event_loop(), **eager)
        self._running.add(task)
        task.add_done_callback(self._finished)
        if self.is_closed:
            task.cancel()
        return task

    def later(self, seconds: float, handler: Callable[[], object]) -> Task:
        async def wait_and_call() -> None:
            await asyncio.sleep(seconds)
            self.call(handler)

        return self.spawn(wait_and_call())

    def close(self) -> None:
        """Cancel all that is running. A write that must not be cut short needs `asyncio.shield`."""
        self.is_closed = True
        for task in self._running:
            task.cancel()

    def _finished(self, task: Task) -> None:
        self._running.discard(task)
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            self._report(error)
