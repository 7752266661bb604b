"""Asks a game's computer player for a move, showing it no more than a person would see."""

from random import Random
from typing import Any

from engine.match import IllegalMove, Match

LEVELS = ("easy", "medium", "hard")


def choose_move(match: Match[Any], level: str) -> str:
    if level not in LEVELS:
        raise ValueError(f"There is no level {level!r}. Levels: {', '.join(LEVELS)}.")
    seat = match.to_move
    if seat is None:
        raise IllegalMove("There is no move to choose: the game is over.")
    moves = match.legal_moves()
    if len(moves) == 1:
        return moves[0]
    # With chance of its own, the choice repeats after a reload and tells nothing of the shuffles.
    luck = Random(f"{match.seed}/computer/{len(match.moves)}")
    return match.game.choose(level, match.view(seat), match.events(seat), moves, luck)
