"""How a stored record is declared, and the key that it is stored under."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, Literal, Protocol, TypeVar

from engine.records import Record
from storage.joins import Join

DEVICE = ""
"""Stands for a child's id in the records that belong to the device."""

_KEY = re.compile("(?:device|child:([0-9a-f]{12})):(.+)")


class Storable(Protocol):
    def record(self) -> Record: ...


T = TypeVar("T", bound=Storable)


@dataclass(frozen=True)
class Kind(Generic[T]):
    """One kind of stored record. `app/records.py` lists them all."""

    name: str
    title: str
    """Names it in a message, and is translated there."""
    owner: Literal["child", "device"]
    type: type[T]
    """The class of its values, by which a feature asks the store for it."""
    read: Callable[[Record], T]
    join: Join
    describe: Callable[[T], str] | None = None
    """Says how much there is, as in "3 monsters", or nothing if it is not worth a mention."""
    is_large: bool = False
    """Whether it is kept in the database, and so is read and written with `await`."""
    tables: tuple[str, ...] = ()
    """The lists in a large record that are kept a row for each entry, in tables of these names."""
    travels: bool = True
    """Whether it goes into files."""
    is_in_use: Callable[[T], bool] | None = None
    """For a record that a returning copy replaces whole: whether that copy has to wait."""
    refers_to: Callable[[T], Iterable[str]] | None = None
    """Gives the ids of the pictures and decks that it names."""

    def key(self, owner: str) -> str:
        assert bool(owner) == (self.owner == "child"), f"{self.name} belongs to the {self.owner}"
        return key_of(self.name, owner)


AnyKind = Kind[Any]


def key_of(name: str, owner: str) -> str:
    return f"child:{owner}:{name}" if owner else f"device:{name}"


def name_and_owner(key: str) -> tuple[str, str] | None:
    """Take a record's key apart. It returns None for any other key."""
    found = _KEY.fullmatch(key)
    return (found[2], found[1] or DEVICE) if found else None
