"""JSON texts in IndexedDB. A write happens whole or not at all."""

from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import asynccontextmanager
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import create_proxy, to_js

from engine.i18n import _
from engine.records import Unreadable
from storage.browser import events

NAME = "piece-by-piece-pictures"
VERSION = 1
STORES = ("pictures", "media", "thumbnails", "decks")
PATIENCE_MS = 10_000
"""Safari has been known never to answer a request to open."""


class Unavailable(Unreadable):
    """The browser would not read or write. Nothing has changed."""

    def __init__(self, error: Any = None) -> None:
        cause = getattr(error, "name", "")
        if cause == "QuotaExceededError":
            message = _("This device’s storage is full. Make some room, then try again.")
        elif cause == "VersionError":
            message = _("It comes from a newer version of this app.")
        else:
            message = _(
                "This browser is not letting the app store pictures. "
                "Allow site data, or use a window that is not private."
            )
        super().__init__(message)


class Blocked(Unavailable):
    """IndexedDB is switched off, so there is nothing in it to miss."""


async def read_all(store: str) -> list[object]:
    async with _transaction("readonly") as transaction:
        request = transaction.objectStore(store).getAll()
    return list(request.result)


async def keys(store: str) -> set[str]:
    async with _transaction("readonly") as transaction:
        request = transaction.objectStore(store).getAllKeys()
    return set(request.result)


async def has(store: str, key: str) -> bool:
    async with _transaction("readonly") as transaction:
        request = transaction.objectStore(store).count(key)
    return bool(request.result)


async def read(store: str, keys: Iterable[str]) -> dict[str, object]:
    """None stands for a key that is not there."""
    async with _transaction("readonly") as transaction:
        shelf = transaction.objectStore(store)
        requests = {key: shelf.getAll(key) for key in keys}
    # A request lingers until the next full collection, so its text is taken out of it.
    return {key: request.result.shift() for key, request in requests.items()}


async def write(changes: Mapping[tuple[str, str], str | None]) -> None:
    """By store and key. None deletes."""
    async with _transaction("readwrite") as transaction:
        for (store, key), text in changes.items():
            if text is None:
                transaction.objectStore(store).delete(key)
            else:
                transaction.objectStore(store).put(text, key)


@asynccontextmanager
async def _transaction(mode: str) -> AsyncIterator[Any]:
    # A connection for each: one kept open is lost when Safari sleeps, and blocks an upgrade.
    connection = await _open()
    try:
        transaction = connection.transaction(to_js(STORES), mode)
    except JsException as error:
        raise Unavailable(error) from None
    try:
        yield transaction
    except JsException as error:
        transaction.abort()
        raise Unavailable(error) from None
    finally:
        connection.close()  # takes effect once the transaction is over
    if (await events.first(transaction, "complete", "abort")).type == "abort":
        raise Unavailable(transaction.error)


async def _open() -> Any:
    try:
        request = window.indexedDB.open(NAME, VERSION)
    except (JsException, AttributeError):
        raise Blocked from None
    request.onupgradeneeded = _create_stores
    deadline = window.AbortSignal.timeout(PATIENCE_MS)  # which does not run while the page sleeps
    answer = await events.first(request, "success", "error", unless=deadline)
    if answer.type != "success":
        raise Unavailable(request.error if answer.type == "error" else None)
    return request.result


_create_stores = create_proxy(
    lambda event: [event.target.result.createObjectStore(store) for store in STORES]
)
