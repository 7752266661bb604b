"""The computer players: each rates its legal moves and makes the best. See docs/fair-play.md."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from engine.game import Event
from games.make_a_monster.cards import PARTS, SCIENTIST, TAKES, WILD, piece_at
from games.make_a_monster.events import Reshuffled
from games.make_a_monster.goals import goal_of
from games.make_a_monster.state import View

DAYDREAMS = 0.5
"""How often the easy player lets a card go, though it could have played a Take or the like."""
FULL_HAND = 10
"""Scientists can fetch one another back from the discards for ever, so stop at this many cards."""
NEVER = -100.0


def choose(level: str, view: View, events: Sequence[Event], moves: list[str], whim: Random) -> str:
    if level == "easy" and not view.options.together and whim.random() < DAYDREAMS:
        moves = [move for move in moves if move.startswith(("place", "discard"))]
    player = _Schemer(view, events) if level == "hard" else _Builder(view)
    return max(moves, key=lambda move: (player.rate(move), whim.random()))


class _Builder:
    """Minds its own monster. A play that gets it further rates above 0, a discard 0 or below."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.hand = view.hand
        self.goals = [goal_of(view, seat) for seat in range(len(view.monsters))]
        self.goal = self.goals[view.seat]
        self.others = [
            goal for seat, goal in enumerate(self.goals) if seat != view.seat and goal.lacks
        ]

    def rate(self, move: str) -> float:
        match move.split():
            case ["place", card]:
                return self.place(card, PARTS[card][1])
            case ["wild", slot]:
                return self.wild(slot)
            case ["take", slot, "from", victim]:
                return self.take(slot, int(victim))
            case ["give", slot, "to", friend]:
                goal = self.goals[int(friend)]
                wanted = goal.wants(self.card_at(self.view.seat, slot), slot)
                return 20 + len(goal.lacks) if wanted else NEVER
            case ["discard", card]:
                return -self.worth_keeping(card)
        return self.scientist() if len(self.hand) < FULL_HAND else NEVER

    def place(self, card: str, slot: str) -> float:
        return 40 if self.goal.wants(card, slot) else NEVER

    def take(self, slot: str, victim: int) -> float:
        return 30 if self.goal.wants(self.card_at(victim, slot), slot) else NEVER

    def wild(self, slot: str) -> float:
        return 20 if slot in self.goal.lacks else NEVER

    def scientist(self) -> float:
        return 10

    def worth_keeping(self, card: str) -> float:
        if card in PARTS:
            return 2 * self.goal.wants(card, PARTS[card][1])
        return card not in TAKES

    def card_at(self, seat: int, slot: str) -> str:
        piece = piece_at(self.view.monsters[seat], slot)
        assert piece is not None
        return piece.card


class _Schemer(_Builder):
    """Also plans its hand, and watches the others."""

    def __init__(self, view: View, events: Sequence[Event]) -> None:
        super().__init__(view)
        # Strong players would spoil each other's Challenge for ever, so spite wears off.
        reshuffles = (event for event in reversed(events) if isinstance(event, Reshuffled))
        self.spiteful = not view.options.together and len(list(islice(reshuffles, 2))) < 2
        self.rivals = [] if view.options.together else self.others
        self.in_hand = {
            PARTS[card][1]
            for card in self.hand
            if card in PARTS and self.goal.wants(card, PARTS[card][1])
        }

    def rate(self, move: str) -> float:
        rating = super().rate(move)
        wins = rating > 0 and len(self.goal.lacks) == 1 and move != SCIENTIST
        return rating + 100 * wins

    def place(self, card: str, slot: str) -> float:
        return super().place(card, slot) - self.at_risk(slot)

    def take(self, slot: str, victim: int) -> float:
        card, theirs = self.card_at(victim, slot), self.goals[victim]
        hurts = slot not in theirs.lacks and not self.view.options.copy_takes
        harm = hurts * (7 - len(theirs.lacks))
        if self.goal.wants(card, slot):
            return 50 + harm
        return harm if harm and self.spiteful and slot in self.goal.lacks else NEVER

    def wild(self, slot: str) -> float:
        if slot not in self.goal.lacks or slot in self.in_hand:
            return NEVER
        if len(self.goal.lacks) <= len(self.in_hand) + self.hand.count(WILD):
            return 20 - self.at_risk(slot)
        return -5

    def scientist(self) -> float:
        return 60

    def worth_keeping(self, card: str) -> float:
        if card in (WILD, SCIENTIST):
            return 9
        slot = TAKES[card] if card in TAKES else PARTS[card][1]
        if card in TAKES:
            worth = 3 if slot in self.goal.lacks else 2 * self.at_risk(slot)
        elif self.goal.wants(card, slot):
            worth = 8
        elif self.view.options.challenge:
            worth = 4 * (self.spiteful and any(goal.wants(card, slot) for goal in self.rivals))
        else:
            worth = self.at_risk(slot)
        return worth / self.hand.count(card)

    def at_risk(self, slot: str) -> bool:
        return any(slot in goal.lacks for goal in self.rivals)
