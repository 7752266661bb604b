"""How Pick-A-Part's Little ones treats a child who plays game after game against the easy robot."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from engine.match import Match
from engine.saves import Save
from engine.seats import PERSON, seats_for
from engine.setup import Setup
from games.pick_a_part import GAME, levels
from games.pick_a_part.events import Matched, Missed
from tools.bench.reference import Player, computer, play_out

CHILD = 0
"""The youngest goes first."""


def setup_at(level: int) -> Setup:
    return levels.at_level(Setup.checked(GAME, seats_for([PERSON, "easy"]), {}), level)


def game_of(child: Player, setup: Setup, seed: int) -> Match[Any]:
    return play_out(GAME, [child, computer("easy")], seed, setup.options)


def career(child: Player, seeds: Iterable[int]) -> Iterator[Match[Any]]:
    """Games from the first level on, each at the level that the one before led to."""
    setup = setup_at(1)
    for seed in seeds:
        match = game_of(child, setup, seed)
        yield match
        setup = levels.next_setup(setup, Save(match, setup.seats))


def usual_level(matches: Iterable[Match[Any]]) -> int:
    level: int = Counter(match.options.level for match in matches).most_common(1)[0][0]
    return level


def most_misses_running(match: Match[Any]) -> int:
    most = running = 0
    for event in match.events(CHILD):
        if isinstance(event, Matched | Missed) and event.seat == CHILD:
            running = running + 1 if isinstance(event, Missed) else 0
            most = max(most, running)
    return most
