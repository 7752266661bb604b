"""What each player is building, as far as one seat can tell."""

from typing import NamedTuple

from games.make_a_monster.state import View
from monsters.parts import PARTS, SLOTS, WILD


class Goal(NamedTuple):
    """The monster that a player is building: its colour, and the slots still to fill."""

    colour: str | None
    """The colour to collect. It is None outside the Challenge, where any will do."""
    lacks: tuple[str, ...]
    """The slots that are empty or of the wrong colour."""

    @property
    def cards(self) -> list[str]:
        """The part cards that a goal with a colour still lacks."""
        return [f"{self.colour}-{slot}" for slot in self.lacks]

    def wants(self, card: str, slot: str) -> bool:
        return slot in self.lacks and _suits(card, self.colour)


def goal_of(view: View, seat: int) -> Goal:
    """Return what `seat` is building.

    In the Challenge, that is the colour closest to being finished.
    """
    if not view.options.challenge:
        return _goal(view, seat, None)
    locked = _locked_away(view)

    def effort_to_get(card: str) -> float:
        if card in view.hands[seat]:
            return 0.3
        return 9 if card in locked else 1

    def distance(goal: Goal) -> float:
        return sum(effort_to_get(card) for card in goal.cards)

    return min((_goal(view, seat, colour) for colour in view.colours), key=distance)


def shown_goal(view: View, seat: int) -> Goal:
    """Return the goal that the table pictures, which has no colour until the monster has one.

    Everyone sees it, so it follows from the monsters alone and says nothing about a hand.
    """
    colours = [piece.colour for piece in view.monsters[seat] if piece and piece.colour != WILD]
    if not view.options.challenge or not colours:
        return _goal(view, seat, None)
    locked = _locked_away(view)

    def distance(goal: Goal) -> tuple[bool, int]:
        return not locked.isdisjoint(goal.cards), len(goal.lacks)

    # The monster's own colours come first, from the head down, so the head settles a tie.
    return min((_goal(view, seat, colour) for colour in (*colours, *view.colours)), key=distance)


def _goal(view: View, seat: int, colour: str | None) -> Goal:
    pieces = zip(SLOTS, view.monsters[seat], strict=True)
    lacks = [slot for slot, piece in pieces if piece is None or not _suits(piece.card, colour)]
    return Goal(colour, tuple(lacks))


def _suits(card: str, colour: str | None) -> bool:
    return colour is None or card == WILD or PARTS[card][0] == colour


def _locked_away(view: View) -> set[str]:
    """Return the cards on monsters that have left the game.

    In a team game none leave, as a finished friend still gives twins.
    """
    gone = () if view.options.together else view.finished
    return {
        piece.card for seat in gone for piece in view.monsters[seat] if piece and not piece.copy
    }
