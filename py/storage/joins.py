"""How two copies of a record become one: what is earned grows, and the later choice wins.

A chosen record carries the time of its last change, in `changed`. A negative time means "at some
time before this", and is given to what was chosen before the app kept times. A copy takes the
place of the device's only if it is known to be later.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from engine.records import Record

T = TypeVar("T")
Read = Callable[[Record], Any]

CHANGED = "changed"


def is_later(arriving: int, here: int) -> bool:
    return arriving > abs(here)


def next_time(before: int, now: int) -> int:
    """Return the time for a change. It follows the last one, even if the clock was set back."""
    return max(now, abs(before) + 1)


def without_times(record: Record) -> Record:
    return {name: value for name, value in record.items() if name != CHANGED}


def time_in(record: Record, name: str = CHANGED) -> int:
    time = record.get(name)
    return time if type(time) is int else 0


def times_in(record: Record) -> dict[str, int]:
    times = record.get(CHANGED)
    return {name: time_in(times, name) for name in times} if isinstance(times, dict) else {}


class Join(Protocol):
    """One way of joining. `read` is the reader of the record's kind."""

    def stamped(self, read: Read, stored: Record | None, record: Record, now: int) -> Record:
        """Return what to store when this device changes a record."""

    def joined(self, read: Read, here: Record, arriving: Record) -> Record:
        """Return both copies as one, with nothing newer lost."""

    def put_back(self, read: Read, here: Record, arriving: Record, now: int) -> Record:
        """Return both copies as one, where a grown-up has chosen the arriving side."""


class LaterWins:
    """For a record that is chosen as a whole, such as a game under way."""

    def stamped(self, read: Read, stored: Record | None, record: Record, now: int) -> Record:
        return record | {CHANGED: next_time(time_in(stored or {}), now)}

    def joined(self, read: Read, here: Record, arriving: Record) -> Record:
        return arriving if is_later(time_in(arriving), time_in(here)) else here

    def put_back(self, read: Read, here: Record, arriving: Record, now: int) -> Record:
        is_same = without_times(here) == without_times(arriving)
        return here if is_same else self.stamped(read, here, arriving, now)


class LaterWinsEach:
    """For a record whose entries are chosen one by one, such as the settings.

    It holds only the entries that were ever chosen, and keeps those of a newer release.
    """

    def stamped(self, read: Read, stored: Record | None, record: Record, now: int) -> Record:
        stored = stored or {"version": record["version"]}
        before = read(stored).record()
        return with_entries(stored, {n: v for n, v in record.items() if before.get(n) != v}, now)

    def joined(self, read: Read, here: Record, arriving: Record) -> Record:
        return later_entries(here, arriving)

    def put_back(self, read: Read, here: Record, arriving: Record, now: int) -> Record:
        return self.stamped(read, here, read(arriving).record(), now)


@dataclass(frozen=True)
class Grows(Generic[T]):
    """For a record of what was earned. Even the arriving side takes nothing away."""

    add: Callable[[T, T], T]
    restore: Callable[[T, T, int], T] | None = None
    """Takes the place of `add` for the arriving side, if the record holds choices too."""

    def stamped(self, read: Read, stored: Record | None, record: Record, now: int) -> Record:
        return record

    def joined(self, read: Read, here: Record, arriving: Record) -> Record:
        return _record(self.add(read(here), read(arriving)))

    def put_back(self, read: Read, here: Record, arriving: Record, now: int) -> Record:
        if self.restore is None:
            return self.joined(read, here, arriving)
        return _record(self.restore(read(here), read(arriving), now))


def with_entries(record: Record, entries: Record, now: int) -> Record:
    """Return a record with some entries chosen anew."""
    times = times_in(record)
    times |= {name: next_time(times.get(name, 0), now) for name in entries}
    return record | entries | {CHANGED: times}


def later_entries(here: Record, arriving: Record) -> Record:
    """Return the device's record with the arriving entries that it lacks, or that are later."""
    ours, theirs = times_in(here), times_in(arriving)
    later = {
        name: value
        for name, value in without_times(arriving).items()
        if name not in here or is_later(theirs.get(name, 0), ours.get(name, 0))
    }
    return here | later | {CHANGED: ours | {name: theirs[name] for name in later if name in theirs}}


def _record(value: Any) -> Record:
    record: Record = value.record()
    return record
