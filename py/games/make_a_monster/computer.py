"""The computer players: each rates its moves and makes the best. See docs/families/help.md."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from engine.game import Event
from games.make_a_monster.cards import SCIENTIST, TAKES
from games.make_a_monster.events import Reshuffled
from games.make_a_monster.goals import goal_of
from games.make_a_monster.state import View
from monsters.parts import PARTS, WILD, piece_at

DAYDREAMS = 0.4
"""How often the easy player, with no part to place, throws away any card at all."""
FULL_HAND = 10
"""Scientists can fetch one another back from the discards for ever, so stop at this many cards."""
NEVER = -100.0


def choose(level: str, view: View, events: Sequence[Event], moves: list[str], luck: Random) -> str:
    """Pick a computer player's move. `luck` settles ties and the easy level's slips."""
    player = _Schemer(view, events) if level == "hard" else _Builder(view)
    # The random number breaks ties between moves that rate the same.
    best = max(moves, key=lambda move: (player.rate(move), luck.random()))
    may_be_careless = level == "easy" and not view.options.together
    if may_be_careless and luck.random() < DAYDREAMS and not best.startswith("place"):
        discards = [move for move in moves if move.startswith("discard")]
        return luck.choice(discards or [best])
    return best


class _Builder:
    """A computer player that only builds its own monster.

    A play that gets it further rates above 0, a discard 0 or less.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        self.hand = view.hand
        self.goals = [goal_of(view, seat) for seat in range(len(view.monsters))]
        self.goal = self.goals[view.seat]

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
            return 2 if self.goal.wants(card, PARTS[card][1]) else 0
        return 0 if card in TAKES else 1

    def card_at(self, seat: int, slot: str) -> str:
        piece = piece_at(self.view.monsters[seat], slot)
        assert piece is not None
        return piece.card


class _Schemer(_Builder):
    """A computer player that also plans its hand and watches its rivals.

    The ratings were tuned by simulation.
    """

    def __init__(self, view: View, events: Sequence[Event]) -> None:
        super().__init__(view)
        self.in_hand = {
            PARTS[card][1]
            for card in self.hand
            if card in PARTS and self.goal.wants(card, PARTS[card][1])
        }
        self.rivals = [goal for seat, goal in enumerate(self.goals) if seat != view.seat]
        self.can_steal = not (view.options.together or view.options.copy_takes)
        # Strong players would spoil each other's Challenge for ever, so they stop in time.
        self.spiteful = (
            view.options.challenge and not view.options.together and not _dragging_on(events)
        )

    def place(self, card: str, slot: str) -> float:
        if not self.goal.wants(card, slot):
            return NEVER
        if not self.at_risk(slot):
            return self.progress(40)
        # A part is safe in the hand. Against one rival, it waits there while a poor card can go.
        waits = len(self.rivals) == 1 and not self.view.options.challenge
        return self.progress(-2.5 if waits else 39)

    def take(self, slot: str, victim: int) -> float:
        theirs = self.goals[victim]
        harm = 7 - len(theirs.lacks) if self.can_steal and slot not in theirs.lacks else 0
        if self.goal.wants(self.card_at(victim, slot), slot):
            return self.progress(50 + harm)
        return harm if harm and self.spiteful and slot in self.goal.lacks else NEVER

    def wild(self, slot: str) -> float:
        """Rate playing a Wild, which is best kept for the last gap."""
        if slot not in self.goal.lacks:
            return NEVER
        gaps = set(self.goal.lacks) - self.in_hand
        wilds_fill_all_gaps = slot in gaps and len(gaps) <= self.hand.count(WILD)
        if not wilds_fill_all_gaps:
            return self.progress(-5)
        return self.progress(19 if self.at_risk(slot) else 20)

    def scientist(self) -> float:
        return 60

    def worth_keeping(self, card: str) -> float:
        if card in (WILD, SCIENTIST):
            return 9
        slot = TAKES[card] if card in TAKES else PARTS[card][1]
        if card in TAKES and self.view.options.together:
            worth = 0  # Passed on, it may reach a friend who has the part to give.
        elif card in TAKES and slot in self.goal.lacks:
            worth = 4
        elif card in TAKES:
            worth = 2 if self.at_risk(slot) else 0  # It could win our own part back.
        elif self.goal.wants(card, slot):
            worth = 8
        elif self.view.options.challenge:
            rival_wants_it = any(goal.wants(card, slot) for goal in self.rivals)
            worth = 4 if self.spiteful and rival_wants_it else 0
        else:
            worth = 1 if self.at_risk(slot) else 0  # A spare, in case ours is taken.
        return worth / self.hand.count(card)

    def progress(self, rating: float) -> float:
        """Return the rating of a play that adds a part.

        The last part wins, and outranks everything.
        """
        return 100 if len(self.goal.lacks) == 1 else rating

    def at_risk(self, slot: str) -> bool:
        return self.can_steal and any(slot in goal.lacks for goal in self.rivals)


def _dragging_on(events: Sequence[Event]) -> bool:
    """Whether the pile has been remade twice."""
    reshuffles = (event for event in reversed(events) if isinstance(event, Reshuffled))
    return len(list(islice(reshuffles, 2))) == 2
