"""How fast the rules and the computer players run in CPython."""

from dataclasses import asdict
from functools import partial
from random import Random
from time import process_time
from timeit import timeit
from typing import Any

from engine.computer import LEVELS, choose_move
from engine.game import Game
from engine.match import Match
from games import GAMES
from tools.bench.reference import play_out, random_player

TARGET = 20_000
LATE = 3000
LONGEST_GAMES: dict[str, dict[str, object]] = {
    "pick-a-part": {"pictures": 12, "shuffles": False},
    "make-a-monster": {"challenge": True, "free_choice": True},
}


def run() -> None:
    for game in GAMES.values():
        print(f"{game.id}: {_moves_a_second(game):,.0f} moves a second (target {TARGET:,})")
        slowest = 1000 * _slowest_decision(game)
        print(f"{game.id}: slowest computer decision around move {LATE:,}: {slowest:.2f} ms")


def _moves_a_second(game: Game[Any, Any]) -> float:
    """Whole games through `Match.play`, with the deal and the check of every move."""
    games = [play_out(game, [random_player] * 2, seed, {}) for seed in range(300)]
    started = process_time()
    for played in games:
        match = Match(game, played.players, played.seed, asdict(played.options))
        for move in played.moves:
            match.play(move)
    return sum(len(played.moves) for played in games) / (process_time() - started)


def _slowest_decision(game: Game[Any, Any]) -> float:
    match = _long_game(game)
    slowest = 0.0
    for moves in reversed(range(LATE - 40, LATE)):
        match.rewind(moves)
        for level in LEVELS:
            seconds = timeit(partial(choose_move, match, level), timer=process_time, number=5) / 5
            slowest = max(slowest, seconds)
    return slowest


def _long_game(game: Game[Any, Any]) -> Match[Any]:
    """Players who dawdle, mostly with the last legal move, leave the longest history to read."""
    match = Match(game, game.players[-1], 1, LONGEST_GAMES[game.id])
    luck = Random(1)
    for _ in range(LATE):
        moves = match.legal_moves()
        match.play(moves[-1] if luck.random() < 0.9 else luck.choice(moves))
    return match
