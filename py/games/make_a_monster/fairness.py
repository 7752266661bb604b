"""The numbers that give a small child a chance. `python3 run.py bench players` measures them."""

from engine.seats import help_by_age
from engine.setup import Setup
from games.make_a_monster.state import Options

LITTLE_ONES = {"open_hands": True, "play_on": True, "auto_play": True}
"""The options in which the gentle preset differs from the printed rules."""
TURNS_TOGETHER = {
    # (challenge, free_choice): the countdown for 2, 3 and 4 players
    (False, False): (38, 57, 72),
    (False, True): (78, 105, 128),
    (True, False): (158, 252, 325),
    (True, True): (176, 264, 360),
}


def head_start(level: int, options: Options) -> int:
    """How many parts are in place at the start. Skill counts for more under the harder options."""
    parts_by_level = (0, 3, 4) if options.challenge or options.free_choice else (0, 2, 3)
    return parts_by_level[level]


def fair_help(setup: Setup) -> tuple[int, ...]:
    """Return help by age where skill counts. Elsewhere luck already makes the table fair."""
    seats, options = setup.seats, setup.options
    skill_counts = options["challenge"] or options["free_choice"]
    return help_by_age(seats) if skill_counts else (0,) * len(seats)


def turns_together(players: int, options: Options) -> int:
    turns = TURNS_TOGETHER[options.challenge, options.free_choice][players - 2]
    return 3 * turns if options.long_day else turns
