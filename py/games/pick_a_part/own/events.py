"""Awaits the browser's older interfaces, which answer with events."""

import asyncio
from typing import Any

from pyodide.ffi import create_proxy


async def first(target: Any, *kinds: str) -> Any:
    """The first event of one of these kinds."""
    events: asyncio.Queue[Any] = asyncio.Queue()
    listener = create_proxy(events.put_nowait)
    for kind in kinds:
        target.addEventListener(kind, listener)
    try:
        return await events.get()
    finally:
        for kind in kinds:
            target.removeEventListener(kind, listener)
        listener.destroy()
