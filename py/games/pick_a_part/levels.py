"""How Little ones grows with the child: a ladder of levels, and what moves a set-up along it.

The ladder follows the youngest person, who sits first. A set-up spells out its level's options, so
a grown-up who changes one of them has left the ladder, and games no longer move it.
"""

from typing import NamedTuple

from engine.saves import Save
from engine.seats import Seat
from engine.setup import Setup
from games.pick_a_part.events import Matched, Missed
from games.pick_a_part.state import View, score


class Level(NamedTuple):
    """The options that one level of Little ones sets."""

    pictures: int
    help: int
    shuffles: bool = False


LEVELS = {
    1: Level(3, help=2),
    2: Level(4, help=2),
    3: Level(5, help=1),
    4: Level(5, help=0),
    5: Level(6, help=0),
    6: Level(6, help=0, shuffles=True),
}
AT_EVERY_LEVEL = {"auto_collect": True, "narrow_glow": True, "show_found": True}

CLEAR_WIN = 1.75
"""A child moves up by scoring this many times as much as the best of the others."""
MOSTLY_RIGHT, MOSTLY_WRONG = 0.6, 0.4
"""With no one to beat, the share of tries that matched decides."""


def at_level(setup: Setup, number: int) -> Setup:
    """Return a set-up moved to a level.

    On the ladder, a player whose help was set apart from the youngest's keeps it.
    """
    level = LEVELS[number]
    usual = LEVELS[setup.options["level"]].help
    was_on_ladder = is_on_ladder(setup)

    def help_for(seat: Seat, old: int) -> int:
        if was_on_ladder and old != usual:
            return old
        return level.help if seat.is_person else 0

    helps = tuple(map(help_for, setup.seats, setup.options["help"]))
    return setup.with_options(
        level=number, pictures=level.pictures, shuffles=level.shuffles, help=helps, **AT_EVERY_LEVEL
    )


def is_on_ladder(setup: Setup) -> bool:
    options, level = setup.options, LEVELS[setup.options["level"]]
    child = _youngest(setup)
    return (
        all(options[name] == value for name, value in AT_EVERY_LEVEL.items())
        and (options["pictures"], options["shuffles"]) == (level.pictures, level.shuffles)
        and (child is None or options["help"][child] == level.help)
    )


def next_setup(setup: Setup, finished: Save) -> Setup:
    """The remembered set-up after a game: a level up, a level down, or as it was."""
    played, number = finished.setup, setup.options["level"]
    child = _youngest(played)
    # A small deck deals fewer pictures than the level asks for, so those are not compared.
    was_this_level = played.options["level"] == number and played.options["narrow_glow"]
    if child is None or not was_this_level or not is_on_ladder(setup):
        return setup
    following = number if setup.options["keep_level"] else number + _step(finished, child)
    return at_level(setup, following) if following in LEVELS else setup


def _step(finished: Save, child: int) -> int:
    view: View = finished.match.view(child)
    if child not in view.winners:
        return -1
    totals = [score(won, view.options).total for won in view.won]
    own = totals.pop(child)
    if totals and not view.options.together:
        return 1 if own > 0 and own >= CLEAR_WIN * max(totals) else 0
    tries = [
        isinstance(event, Matched)
        for event in finished.match.events(child)
        if isinstance(event, Matched | Missed) and event.seat == child
    ]
    if sum(tries) < MOSTLY_WRONG * len(tries):
        return -1
    return 1 if sum(tries) > MOSTLY_RIGHT * len(tries) else 0


def _youngest(setup: Setup) -> int | None:
    return next((number for number, seat in enumerate(setup.seats) if seat.is_person), None)
