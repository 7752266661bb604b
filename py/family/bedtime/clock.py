"""The end of the day's play. Times are whole seconds since 1970."""

from dataclasses import asdict, dataclass, replace

from engine.records import Record, damaged, get

MINUTES = (10, 20, 30)
LAST_GAME_MINUTES = 30
"""A child who was promised one more game, and never starts it, goes to bed after this long."""
MORNING_HOUR = 5


@dataclass(frozen=True)
class Bedtime:
    began: int
    ends: int
    morning: int
    """When the app wakes by itself."""
    after_one_game: bool = False
    tucked_in: bool = False

    @classmethod
    def starting(cls, now: int, minutes: int | None, morning: int) -> "Bedtime":
        """With no minutes, the day ends after one more game."""
        ends = now + 60 * (minutes or LAST_GAME_MINUTES)
        return cls(now, ends, morning, after_one_game=minutes is None)

    def applies(self, now: int) -> bool:
        """A clock that was set back by more than a day must not keep the app asleep for days."""
        return self.began - 24 * 60 * 60 < now < self.morning

    def has_come(self, now: int) -> bool:
        return self.applies(now) and (self.tucked_in or now >= self.ends)

    def sunset(self, now: int) -> float:
        """How far the sun has sunk, from 0 to 1."""
        return min(1, max(0, (now - self.began) / max(1, self.ends - self.began)))

    def after_a_game(self, now: int) -> "Bedtime":
        return replace(self, ends=min(now, self.ends)) if self.after_one_game else self

    def record(self) -> Record:
        return asdict(self)


def read_bedtime(record: Record) -> Bedtime:
    began, ends, morning = (get(record, name, int) for name in ("began", "ends", "morning"))
    if not 0 <= morning - began <= 2 * 24 * 60 * 60:
        raise damaged("morning")
    return Bedtime(
        began, ends, morning, get(record, "after_one_game", bool), get(record, "tucked_in", bool)
    )
