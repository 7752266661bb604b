"""The numbers that give a small child a chance. `python3 run.py bench players` measures them."""

from games.make_a_monster.state import Options

HEAD_START = (0, 1, 2)
"""How many parts are in place at the start, by level of help."""


def turns_together(players: int, options: Options) -> int:
    return (40 if options.challenge else 10) * players
