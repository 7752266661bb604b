"""The numbers that give a small child a chance. `python3 run.py bench players` measures them."""

from math import ceil

from games.pick_a_part.state import Options

GLOWING = (0, 3, 2)
"""How many small cards glow, by level of help. Exactly one of them matches."""
NARROWING = ((0, 0, 3, 1), (3, 3, 2, 1), (2, 2, 1))
"""The same with `narrow_glow`: after no miss, one miss, two in a row, and so on."""


def glowing(options: Options, seat: int, misses: int) -> int:
    if not options.narrow_glow:
        return GLOWING[options.help[seat]]
    counts = NARROWING[options.help[seat]]
    return counts[min(misses, len(counts) - 1)]


def turns_together(players: int, options: Options) -> int:
    """Return how many turns a team gets.

    The number is fitted to what players who remember two cards need in three games out of four.
    """
    pictures = options.pictures
    turns = ceil(1.25 * pictures * (pictures - 1)) + 2
    if players == 1 and options.shuffles:  # Alone, every set is full and shuffles everything.
        turns += pictures // 3
    return 3 * turns if options.long_day else turns
