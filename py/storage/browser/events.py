"""Awaits the browser's older interfaces, which answer with events."""

import asyncio
from typing import Any

from pyscript.ffi import create_proxy


async def first(target: Any, *kinds: str, unless: Any = None) -> Any:
    """The first event of one of these kinds, or the abort event of the signal `unless`."""
    events: asyncio.Queue[Any] = asyncio.Queue()
    listener = create_proxy(events.put_nowait)
    sources = [(target, kind) for kind in kinds] + ([(unless, "abort")] if unless else [])
    for source, kind in sources:
        source.addEventListener(kind, listener)
    try:
        return await events.get()
    finally:
        for source, kind in sources:
            source.removeEventListener(kind, listener)
        listener.destroy()
