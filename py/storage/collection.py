"""How a backup sees what is stored besides settings and saves, such as pictures or monsters."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple, Protocol

from engine.records import Record

Add = Callable[[], Awaitable[None]]


class Staged(NamedTuple):
    """An addition too large for localStorage. It is written already, but out of sight."""

    commit: Add
    """Brings it into sight, or raises `Unreadable`. This cannot be undone, so it comes last."""
    tidy: Add
    """Erases whatever was not committed."""


class Collection(Protocol):
    """In its record, each object in a list called `pictures` is a `json_files.Excerpt`."""

    async def export(self) -> Record: ...

    async def check(self, record: Record) -> Add | Staged:
        """Raise `Unreadable`, or return what will add the record's contents to this device.

        What is one child's goes to the child who is playing when it is added.
        """
