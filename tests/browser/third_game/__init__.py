"""Stepping Stones: a tiny game, which shows that a game needs nothing outside its own folder.

Players hop one or two stones, and whoever lands on the last one wins. Its options are named like
those of the other games on purpose, and mean something else.
"""

from dataclasses import dataclass

from games.stepping_stones import rules

from engine.game import Game
from engine.options import number


@dataclass(frozen=True)
class Options:
    pictures: int = number(7, range(4, 12))
    """How many stones there are."""
    together: bool = False
    """Whether the stones lie close together."""


GAME = Game(
    id="stepping-stones",
    title="Stepping Stones",
    players=range(2, 4),
    options=Options,
    start=rules.start,
    legal_moves=rules.legal_moves,
    play=rules.play,
    view=lambda state, _seat: state,
    choose=lambda _level, _view, _events, moves, _luck: moves[0],
)
