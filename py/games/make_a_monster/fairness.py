"""The numbers that give a small child a chance. `python3 run.py bench players` measures them."""

from games.make_a_monster.state import Options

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


def turns_together(players: int, options: Options) -> int:
    return TURNS_TOGETHER[options.challenge, options.free_choice][players - 2]
