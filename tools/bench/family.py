"""How a table of mixed ages fares, and how a child's first game ends."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any

from engine.first_game import as_first_game
from engine.game import Game
from engine.seats import AGES, PERSON, seats_for
from engine.setup import Setup
from games import GAMES
from games.make_a_monster.fairness import LITTLE_ONES, fair_help
from games.pick_a_part import levels
from tools.bench.challenge import glow_follower
from tools.bench.reference import (
    Player,
    computer,
    four_cards,
    glow_guesser,
    perfect_memory,
    plain_player,
    play_out,
    share_of_win,
)

PICK, MONSTER = GAMES["pick-a-part"], GAMES["make-a-monster"]
FAMILIES: dict[str, Sequence[Player]] = {
    PICK.id: (glow_guesser, four_cards, perfect_memory),
    MONSTER.id: (glow_follower, plain_player, computer("hard")),
}
"""A little child, a big child and a grown-up. Memory is no use in Make a Monster."""


def mixed_table(game: Game[Any, Any], level: int = 1) -> Setup:
    """Return the gentle set-up for one person of each age."""
    people = zip(seats_for([PERSON] * len(AGES)), AGES, strict=True)
    seats = tuple(replace(seat, age=age) for seat, age in people)
    return _gentle(game, Setup.checked(game, seats, {}), level)


def shares(game: Game[Any, Any], setup: Setup, seeds: Iterable[int]) -> list[list[float]]:
    """Return each member of the family's share of each game's win."""
    matches = [play_out(game, FAMILIES[game.id], seed, setup.options) for seed in seeds]
    return [[share_of_win(match, seat) for match in matches] for seat in range(len(AGES))]


def first_games_won(game: Game[Any, Any], seeds: Iterable[int]) -> float:
    """Return the share of first games that a child who follows the glow wins."""
    setup = _gentle(game, Setup.checked(game, seats_for([PERSON, "easy"]), {}), 1)
    options, players = as_first_game(game, setup).options, [FAMILIES[game.id][0], computer("easy")]
    return fmean(0 in play_out(game, players, seed, options).winners for seed in seeds)


def _gentle(game: Game[Any, Any], setup: Setup, level: int) -> Setup:
    if game is PICK:
        return levels.at_level(setup, level)
    return setup.with_options(**LITTLE_ONES, help=fair_help(setup))
