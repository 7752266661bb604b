"""How far a child has come along the trail. The stored format is in docs/developers/storage.md."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from engine.match import Match
from engine.records import Record, check_version, get
from toys.trail.stops import STOPS, Stop

VERSION = 1
MOST_STARS = 3
CHILD = 0
"""The child's seat at every stop."""


def stars_for(match: Match[Any]) -> int:
    """Return what a finished game earns: a star, two for a win, three for a really good one."""
    if CHILD not in match.winners:
        return 1
    return MOST_STARS if match.game.played_well(match.view(CHILD), match.events(CHILD)) else 2


@dataclass(frozen=True)
class Progress:
    """One child's stars. They only grow."""

    stars: Mapping[str, int] = field(default_factory=dict)
    """The best result at each stop that has been finished, by its id."""

    def stars_at(self, stop: Stop) -> int:
        return self.stars.get(stop.id, 0)

    @property
    def total(self) -> int:
        return sum(map(self.stars_at, STOPS))

    @property
    def reached(self) -> int:
        """The place in `STOPS` of the stop after the furthest finished one, or of the last."""
        finished = [place for place, stop in enumerate(STOPS) if self.stars_at(stop)]
        return min(max(finished, default=-1) + 1, len(STOPS) - 1)

    def earning(self, stop_id: str, stars: int) -> "Progress":
        return self.joined(Progress({stop_id: stars}))

    def joined(self, other: "Progress") -> "Progress":
        best = {stop: max(n, self.stars.get(stop, 0)) for stop, n in other.stars.items()}
        return replace(self, stars={**self.stars, **best})

    def record(self) -> Record:
        return {"version": VERSION, "stars": dict(self.stars)}


def read_progress(record: Record) -> Progress:
    check_version(record, VERSION)
    stars = get(record, "stars", dict)
    return Progress({stop: get(stars, stop, int, range(1, MOST_STARS + 1)) for stop in stars})


@dataclass(frozen=True)
class Access:
    """A grown-up's choice for one child."""

    is_all_open: bool = False

    def record(self) -> Record:
        return {"version": VERSION, "is_all_open": self.is_all_open}


def read_access(record: Record) -> Access:
    check_version(record, VERSION)
    return Access(get(record, "is_all_open", bool))
