"""What the store needs from a device. `storage.browser` has the real ones, and tests their own."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, Protocol

from engine.i18n import _
from engine.records import Unreadable

RECORDS = "records"
"""The table of the large records that have no tables of their own."""

HAS_RECORDS = "device:has-large-records"
"""The key in localStorage that says so, which spares plain play from opening the database."""

Rows = dict[tuple[str, str], str | None]
"""Texts to write, by table and key. None deletes."""


class Unavailable(Unreadable):
    """The device would not read or write. Nothing has changed."""


class Blocked(Unavailable):
    """The database is switched off, so there is nothing in it to miss."""


def storage_full() -> Unavailable:
    return Unavailable(_("This device’s storage is full. Make some room, then try again."))


class Local(Protocol):
    """Small texts by key, read and written at once, as in localStorage."""

    def keys(self) -> list[str]: ...

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> bool:
        """Write a text, and return whether the device took it."""

    def remove(self, key: str) -> None: ...


class Database(Protocol):
    """Large texts by table and key, as in IndexedDB. Every method may raise `Unavailable`."""

    async def keys(self, table: str) -> set[str]: ...

    async def read(self, table: str, keys: Iterable[str]) -> dict[str, str]:
        """Return the texts of those keys that are there."""

    async def read_all(self, table: str) -> list[str]: ...

    async def write(self, rows: Mapping[tuple[str, str], str | None]) -> None:
        """Write all of the rows or none."""


class Clock(Protocol):
    def now(self) -> int:
        """Return the milliseconds since 1970."""

    def utc_offset(self) -> int:
        """Return how many seconds the local time is ahead of UTC."""


class Device(NamedTuple):
    local: Local
    tab: Local
    """What only this tab sees, as in sessionStorage."""
    database: Database
    clock: Clock
