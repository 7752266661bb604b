"""Records that are a growing list of names, such as the lessons that a child has seen."""

from dataclasses import dataclass
from typing import Self

from engine.records import Record, check_version, get_list

VERSION = 1


@dataclass(frozen=True)
class Marks:
    """The base of such records. Each kind has a subclass, by which the store knows it."""

    names: tuple[str, ...] = ()

    @classmethod
    def read(cls, record: Record) -> Self:
        check_version(record, VERSION)
        return cls(tuple(get_list(record, "names", str)))

    def adding(self, *names: str) -> Self:
        return type(self)(tuple(dict.fromkeys((*self.names, *names))))

    def joined(self, other: Self) -> Self:
        return self.adding(*other.names)

    def record(self) -> Record:
        return {"version": VERSION, "names": self.names}
