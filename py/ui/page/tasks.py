"""Runs handlers and background work so that no unexpected error goes unseen."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

Task = asyncio.Task[None]

_running: set[Task] = set()
_reporters: list[Callable[[Exception], None]] = []


def on_error(report: Callable[[Exception], None]) -> None:
    _reporters.append(report)


def call(handler: Callable[..., object], *arguments: object) -> None:
    """Call a handler, which may be a coroutine function."""
    try:
        if asyncio.iscoroutine(result := handler(*arguments)):
            spawn(result)
    except Exception as error:
        _report(error)


def spawn(work: Coroutine[Any, Any, Any]) -> Task:
    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(_finished)
    return task


def _finished(task: Task) -> None:
    _running.discard(task)
    if not task.cancelled() and isinstance(error := task.exception(), Exception):
        _report(error)


def _report(error: Exception) -> None:
    for report in _reporters:
        report(error)
