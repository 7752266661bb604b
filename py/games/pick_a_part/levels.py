"""How Little ones grows with the child: a ladder of levels, and what moves a set-up along it.

The ladder follows the youngest person, who sits first. A set-up spells out its level's options, so
a grown-up who changes one of them has left the ladder, and games no longer move it. A table of
mixed ages plays a game that is fair to them all, and moves nobody along the ladder.
"""

from typing import NamedTuple

from engine.saves import Save
from engine.seats import BIG, GROWN_UP, LITTLE, ages_of, help_by_age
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
LOWEST = {LITTLE: 1, BIG: 3, GROWN_UP: 5}
"""The level below which each age does not play, unless a grown-up has picked one."""

CLEAR_WIN = 1.75
"""A child moves up by scoring this many times as much as the best of the others."""
MOSTLY_RIGHT, MOSTLY_WRONG = 0.6, 0.4
"""With no one to beat, the share of tries that matched decides."""


def level_of(setup: Setup) -> int:
    """Return the level at which a set-up plays."""
    number: int = setup.options["level"]
    ages = ages_of(setup.seats)
    return max(number, LOWEST[ages[0]]) if ages and not setup.options["keep_level"] else number


def at_level(setup: Setup, number: int, *, keep: bool | None = None) -> Setup:
    """Return a set-up moved to a level. `keep` says anew whether games may move it on.

    On the ladder, a player whose help was set apart from the youngest's keeps it.
    """
    moved = setup.with_options(level=number)
    moved = moved if keep is None else moved.with_options(keep_level=keep)
    pictures, shuffles, helps = _table(moved)
    if is_on_ladder(setup):
        by_seat = zip(setup.options["help"], _table(setup).helps, helps, strict=True)
        helps = tuple(new if old == usual else old for old, usual, new in by_seat)
    return moved.with_options(pictures=pictures, shuffles=shuffles, help=helps, **AT_EVERY_LEVEL)


def is_on_ladder(setup: Setup) -> bool:
    options, table = setup.options, _table(setup)
    child = _youngest(setup)
    return (
        all(options[name] == value for name, value in AT_EVERY_LEVEL.items())
        and (options["pictures"], options["shuffles"]) == (table.pictures, table.shuffles)
        and (child is None or options["help"][child] == table.helps[child])
    )


def next_setup(setup: Setup, finished: Save) -> Setup:
    """The remembered set-up after a game: a level up, a level down, or as it was."""
    played, number = finished.setup, level_of(setup)
    child = _youngest(played)
    # A small deck deals fewer pictures than the level asks for, so those are not compared.
    was_this_level = level_of(played) == number and played.options["narrow_glow"]
    if child is None or not was_this_level or not is_on_ladder(setup):
        return setup
    stays = setup.options["keep_level"] or _is_mixed(played)
    following = number if stays else number + _step(finished, child)
    return at_level(setup, following) if following in LEVELS and following != number else setup


class _Table(NamedTuple):
    """What a level comes to for the people who are there."""

    pictures: int
    shuffles: bool
    helps: tuple[int, ...]


def _table(setup: Setup) -> _Table:
    number = level_of(setup)
    if _is_mixed(setup):  # Shuffles cost a good memory more than a child who follows the glow.
        return _Table(4 if number == 1 else 5, True, help_by_age(setup.seats))
    level = LEVELS[number]
    helps = tuple(level.help if seat.is_person else 0 for seat in setup.seats)
    return _Table(level.pictures, level.shuffles, helps)


def _is_mixed(setup: Setup) -> bool:
    return len(set(ages_of(setup.seats))) > 1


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
