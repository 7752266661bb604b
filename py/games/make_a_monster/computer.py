"""The computer players."""

from collections.abc import Sequence
from random import Random

from engine.game import Event
from games.make_a_monster.state import View


def choose(level: str, view: View, events: Sequence[Event], moves: list[str], whim: Random) -> str:
    return whim.choice(moves)
