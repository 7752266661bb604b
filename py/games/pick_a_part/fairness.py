"""The numbers that give a small child a chance. `python3 run.py bench players` measures them."""

from games.pick_a_part.state import Options

GLOWING = (0, 4, 2)
"""How many small cards glow, by level of help."""


def turns_together(options: Options) -> int:
    return 5 * options.pictures
