"""What playing really well is in Make a Monster: finishing with the others well behind."""

from collections.abc import Sequence

from engine.game import Event
from games.make_a_monster.goals import shown_goal
from games.make_a_monster.state import View

CLEAR_LEAD = 2
"""How many parts each of the other monsters must still lack."""


def played_well(view: View, _events: Sequence[Event]) -> bool:
    others = (seat for seat in range(len(view.monsters)) if seat != view.seat)
    return all(len(shown_goal(view, seat).lacks) >= CLEAR_LEAD for seat in others)
