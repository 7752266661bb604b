"""What each player is building, as far as one seat can tell."""

from typing import NamedTuple

from games.make_a_monster.cards import COLOURS, PARTS, SLOTS, WILD
from games.make_a_monster.state import View


class Goal(NamedTuple):
    colour: str | None
    """None outside the Challenge, where any colour will do."""
    lacks: tuple[str, ...]
    """The slots that are empty or of the wrong colour."""

    def wants(self, card: str, slot: str) -> bool:
        return slot in self.lacks and _suits(card, self.colour)


def goal_of(view: View, seat: int) -> Goal:
    """In the Challenge, the colour that `seat` is closest to finishing."""
    if not view.options.challenge:
        return _goal(view, seat, None)
    locked = _locked_away(view)

    def distance(goal: Goal) -> float:
        cards = [f"{goal.colour}-{slot}" for slot in goal.lacks]
        return sum(0.3 if c in view.hands[seat] else 9 if c in locked else 1 for c in cards)

    return min((_goal(view, seat, colour) for colour in COLOURS), key=distance)


def _goal(view: View, seat: int, colour: str | None) -> Goal:
    pieces = zip(SLOTS, view.monsters[seat], strict=True)
    return Goal(
        colour, tuple(s for s, piece in pieces if not (piece and _suits(piece.card, colour)))
    )


def _suits(card: str, colour: str | None) -> bool:
    return colour is None or card == WILD or PARTS[card][0] == colour


def _locked_away(view: View) -> set[str]:
    """Cards on monsters that have left the game. Together, a finished friend still gives twins."""
    gone = () if view.options.together else view.finished
    return {
        piece.card for seat in gone for piece in view.monsters[seat] if piece and not piece.copy
    }
