"""JSON texts in IndexedDB. A write happens whole or not at all."""

from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from contextlib import asynccontextmanager
from functools import cache
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import create_proxy, to_js

from engine.i18n import _
from engine.records import too_new
from storage.backends import RECORDS, Blocked, Unavailable, storage_full
from storage.browser import events

NAME = "piece-by-piece-pictures"
VERSION = 2
TABLES = ("pictures", "media", "thumbnails", "decks", RECORDS)
PATIENCE_MS = 10_000
"""Safari has been known never to answer a request to open."""


class IndexedDatabase:
    async def keys(self, table: str) -> set[str]:
        async with _transaction("readonly") as transaction:
            request = transaction.objectStore(table).getAllKeys()
        return set(request.result)

    async def read(self, table: str, keys: Iterable[str]) -> dict[str, str]:
        async with _transaction("readonly") as transaction:
            rows = transaction.objectStore(table)
            requests = {key: rows.getAll(key) for key in keys}
        # A request lingers until the next full collection, so its text is taken out of it.
        found = {key: request.result.shift() for key, request in requests.items()}
        return {key: str(text) for key, text in found.items() if text is not None}

    async def read_all(self, table: str) -> list[str]:
        async with _transaction("readonly") as transaction:
            request = transaction.objectStore(table).getAll()
        return [str(text) for text in request.result]

    async def write(self, rows: Mapping[tuple[str, str], str | None]) -> None:
        async with _transaction("readwrite") as transaction:
            for (table, key), text in rows.items():
                if text is None:
                    transaction.objectStore(table).delete(key)
                else:
                    transaction.objectStore(table).put(text, key)


@asynccontextmanager
async def _transaction(mode: str) -> AsyncIterator[Any]:
    # A connection for each: one kept open is lost when Safari sleeps, and blocks an upgrade.
    connection = await _open()
    try:
        transaction = connection.transaction(to_js(TABLES), mode)
    except JsException as error:
        raise _failure(error) from None
    try:
        yield transaction
    except JsException as error:
        transaction.abort()
        raise _failure(error) from None
    finally:
        connection.close()  # takes effect once the transaction is over
    if (await events.first(transaction, "complete", "abort")).type == "abort":
        raise _failure(transaction.error)


async def _open() -> Any:
    try:
        request = window.indexedDB.open(NAME, VERSION)
    except (JsException, AttributeError):
        raise Blocked(_refusal()) from None
    request.onupgradeneeded = _listener(_add_tables)
    request.onsuccess = _listener(_give_way_to_upgrades)
    deadline = window.AbortSignal.timeout(PATIENCE_MS)  # which does not run while the page sleeps
    answer = await events.first(request, "success", "error", unless=deadline)
    if answer.type != "success":
        raise _failure(request.error if answer.type == "error" else None)
    return request.result


def _failure(error: Any) -> Unavailable:
    match getattr(error, "name", ""):
        case "QuotaExceededError":
            return storage_full()
        case "VersionError":
            return Unavailable(str(too_new()))
        case "SecurityError":
            return Blocked(_refusal())
    return Unavailable(_refusal())


def _refusal() -> str:
    return _(
        "This browser is not letting the app store pictures. "
        "Allow site data, or use a window that is not private."
    )


@cache
def _listener(handler: Callable[[Any], None]) -> Any:
    return create_proxy(handler)


def _give_way_to_upgrades(event: Any) -> None:
    """A screen may be left while its connection opens, and then nothing else would close it."""
    event.target.result.onversionchange = _listener(_close)


def _close(event: Any) -> None:
    event.target.close()


def _add_tables(event: Any) -> None:
    connection = event.target.result
    for table in TABLES:
        if not connection.objectStoreNames.contains(table):
            connection.createObjectStore(table)
