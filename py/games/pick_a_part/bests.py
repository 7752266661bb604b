"""The best result of a child who plays alone, for each size of table."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.records import Record, check_version, get
from engine.saves import Save
from storage.store import Store

VERSION = 1


@dataclass(frozen=True)
class Bests:
    tries: Mapping[str, int] = field(default_factory=dict)
    """The fewest tries, by `table_of`."""

    def joined(self, other: "Bests") -> "Bests":
        better = {table: min(n, self.tries.get(table, n)) for table, n in other.tries.items()}
        return Bests({**self.tries, **better})

    def record(self) -> Record:
        return {"version": VERSION, "tries": dict(self.tries)}


def read_bests(record: Record) -> Bests:
    check_version(record, VERSION)
    tries = get(record, "tries", dict)
    return Bests({table: get(tries, table, int) for table in tries})


def keep(store: Store, save: Save) -> None:
    if child := soloist(save):
        store.set(store.get(Bests, child).joined(Bests({table_of(save): tries_in(save)})), child)


def soloist(save: Save) -> str:
    """Return the id of the child who has finished this game alone, or an empty string."""
    return save.seats[0].child if len(save.seats) == 1 and save.match.winners else ""


def table_of(save: Save) -> str:
    return f"{save.match.game.id}/{len(save.pictures)}"


def tries_in(save: Save) -> int:
    """Count the small cards that were opened.

    A solo game always ends on the same score, so this is its result.
    """
    return sum(move.startswith("small") for move in save.match.moves)
