"""The end of the day's play, which keeps its length when the clock or the time zone changes."""

from dataclasses import asdict, dataclass, replace

from engine.records import Record, check_version, get
from storage.store import Store

VERSION = 1
MINUTES = (10, 20, 30)
LAST_GAME_MINUTES = 30
"""A child who was promised one more game, and never starts it, goes to bed after this long."""
MORNING_HOUR = 5

_DAY = 24 * 60 * 60
_NOTE_SECONDS = 5
"""The time is noted no more often than this, or two tabs would wake each other without end."""


@dataclass(frozen=True)
class Bedtime:
    """A bedtime that a grown-up has set. Its times are whole seconds since 1970."""

    began: int = 0
    ends: int = 0
    morning: int = 0
    """When the app wakes by itself, by the clock on the wall. It is 0 if no bedtime is set."""
    seen: int = 0
    """When the clock was last looked at."""
    after_one_game: bool = False
    tucked_in: bool = False

    @classmethod
    def starting(cls, now: int, utc_offset: int, minutes: int | None) -> "Bedtime":
        """Make a bedtime in some minutes, or with None after one more game."""
        ends = now + 60 * (minutes or LAST_GAME_MINUTES)
        return cls(now, ends, _next_morning(now + utc_offset), now, minutes is None)

    def as_of(self, now: int, utc_offset: int) -> "Bedtime":
        """Return this bedtime with the clock followed, or an empty one once it is morning."""
        if now + utc_offset >= self.morning:
            return Bedtime()
        seen = max(self.seen, self.began)
        set_back = max(0, seen - now)
        return replace(
            self,
            began=self.began - set_back,
            ends=self.ends - set_back,
            morning=min(self.morning, _next_morning(now + utc_offset)),
            seen=seen if 0 <= now - seen < _NOTE_SECONDS else now,
        )

    def has_come(self, now: int) -> bool:
        return self.tucked_in or now >= self.ends

    def sunset(self, now: int) -> float:
        """Return how far the sun has sunk, from 0 to 1."""
        return min(1, max(0, (now - self.began) / max(1, self.ends - self.began)))

    def after_a_game(self, now: int) -> "Bedtime":
        return replace(self, ends=min(now, self.ends)) if self.after_one_game else self

    def record(self) -> Record:
        return {"version": VERSION, **asdict(self)}


def read_bedtime(record: Record) -> Bedtime:
    check_version(record, VERSION)
    began, ends, morning, seen = (get(record, n, int) for n in ("began", "ends", "morning", "seen"))
    after_one_game, tucked_in = (get(record, n, bool) for n in ("after_one_game", "tucked_in"))
    return Bedtime(began, ends, morning, seen, after_one_game, tucked_in)


def present_bedtime(store: Store) -> Bedtime | None:
    """Return the bedtime that is set, and note the time in it."""
    if not (stored := store.get(Bedtime)).morning:
        return None
    store.set(bedtime := stored.as_of(store.now() // 1000, store.device.clock.utc_offset()))
    return bedtime if bedtime.morning else None


def is_bedtime(store: Store) -> bool:
    bedtime = present_bedtime(store)
    return bedtime is not None and bedtime.has_come(store.now() // 1000)


def _next_morning(wall_time: int) -> int:
    """Return the first morning that leaves room for the longest evening."""
    earliest = wall_time + 60 * max(MINUTES)
    return earliest + _DAY - (earliest - MORNING_HOUR * 60 * 60) % _DAY
