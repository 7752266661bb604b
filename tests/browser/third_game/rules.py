from typing import NamedTuple

from engine.game import TurnBegan


class State(NamedTuple):
    players: int
    stones: int
    to_move: int | None = 0
    winners: tuple[int, ...] = ()


def start(players, options, _chance):
    return State(players, options.pictures)


def legal_moves(state):
    return [f"hop {length}" for length in (1, 2) if length <= state.stones]


def play(state, move, _chance):
    stones = state.stones - int(move.removeprefix("hop "))
    if not stones:
        return state._replace(stones=0, to_move=None, winners=(state.to_move,)), []
    seat = (state.to_move + 1) % state.players
    return state._replace(stones=stones, to_move=seat), [TurnBegan(seat)]
