"""How model children fare at each stop of the trail, and how long it takes them."""

from collections.abc import Iterable, Mapping
from statistics import fmean, median
from typing import Any, NamedTuple

from engine.match import Match
from engine.seats import PERSON, new_seat
from games import GAMES
from tools.bench.challenge import glow_follower
from tools.bench.reference import (
    Player,
    computer,
    four_cards,
    glow_guesser,
    perfect_memory,
    play_out,
    random_player,
)
from toys.trail.progress import CHILD, MOST_STARS, stars_for
from toys.trail.stops import MONSTER, PICK, Stop

CHILDREN: Mapping[str, Mapping[str, Player]] = {
    "glow follower": {PICK: glow_guesser, MONSTER: glow_follower},
    "four cards": {PICK: four_cards, MONSTER: glow_follower},
    "perfect": {PICK: perfect_memory, MONSTER: computer("hard")},
    "random": {PICK: random_player, MONSTER: random_player},
}
"""Memory is no use in Make a Monster, so there the child with four cards follows the glow."""

SECONDS = {
    "Opened": 1.5,
    "Matched": 2.2,
    "Missed": 2.5,
    "TurnedBack": 0.5,
    "Collected": 3.5,
    "ClaimedWrongly": 2,
    "Shuffled": 1.8,
    "Drew": 1.2,
    "Placed": 2,
    "Discarded": 1.2,
    "Taken": 2,
    "Replaced": 0.6,
    "Reshuffled": 1.1,
    "Finished": 1.8,
    "TurnBegan": 0.5,
}
"""How long each event takes at the normal pace, with an allowance for what is said.

A browser test checks the sum against a silent table, which takes about three quarters of it.
"""
THINKING = 1.0
"""The seconds that a model child takes over each move, as a robot does to reach for its card."""


class Outcome(NamedTuple):
    wins: float
    """The share of games that the child won or tied."""
    three_stars: float
    minutes: float
    """The length of the median game."""


def game_at(stop: Stop, child: str, seed: int) -> Match[Any]:
    game = GAMES[stop.game]
    players = [CHILDREN[child][stop.game], *map(computer, stop.robots)]
    return play_out(game, players, seed, stop.setup(game, new_seat(PERSON, ())).options)


def outcome_at(stop: Stop, child: str, seeds: Iterable[int]) -> Outcome:
    """Play the stop once for each seed. A game that never ends raises an error."""
    matches = [game_at(stop, child, seed) for seed in seeds]
    return Outcome(
        fmean(CHILD in match.winners for match in matches),
        fmean(stars_for(match) == MOST_STARS for match in matches),
        median(map(seconds_of, matches)) / 60,
    )


def seconds_of(match: Match[Any]) -> float:
    shown = sum(SECONDS[type(event).__name__] for event in match.events(CHILD))
    return shown + THINKING * sum(move != "turn-back" for move in match.moves)
