"""The computer players. All try to match on every turn. See docs/families/help.md."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from engine.game import Event
from games.pick_a_part.memory import parts_left, places, recall
from games.pick_a_part.state import View

OVERLOOKS = 0.3
"""How often the easy player leaves a finished large card for someone else to catch."""
SAFE_ENOUGH = 0.8
"""The odds at which the hard player tries for another match before it collects a large card."""


def choose(level: str, view: View, events: Sequence[Event], moves: list[str], luck: Random) -> str:
    """Pick a computer player's move. `luck` settles a choice between equally good moves."""
    span = {"easy": 2, "medium": max(3, view.options.pictures - 1), "hard": None}[level]
    player = _Player(level, view, events, span, luck)
    if view.open_large is None:
        return f"large {player.large_card()}"
    picture = view.open_large.card.picture
    if player.left[picture]:
        return "turn-back" if view.matched else f"small {player.small_card(picture)}"
    return "turn-back" if view.matched and player.leaves_large_card() else "collect"


class _Player:
    """A computer player making one decision, from what its level remembers."""

    def __init__(
        self, level: str, view: View, events: Sequence[Event], span: int | None, luck: Random
    ) -> None:
        self.level = level
        self.view = view
        self.luck = luck
        self.large, self.small = recall(view, events, span)
        self.left = parts_left(view)

    def large_card(self) -> int:
        finished = [place for place, picture in self.large.items() if not self.left[picture]]
        if self.level == "hard":
            odds = self._odds()
            best = max(odds.values(), default=0)
            if finished and best < SAFE_ENOUGH:
                return self.luck.choice(finished)
            return self.luck.choice([place for place in odds if odds[place] == best])
        lying = places(self.view.large)
        return self.luck.choice(
            [place for place, picture in self.large.items() if picture in self.small.values()]
            or (finished if self.level == "medium" else [])
            or [place for place in lying if place not in self.large]
            or [place for place in lying if place not in finished]
            or finished
        )

    def small_card(self, picture: int) -> int:
        return self.luck.choice(
            [place for place, seen in self.small.items() if seen == picture]
            or [p for p in self.view.glowing or places(self.view.small) if p not in self.small]
        )

    def leaves_large_card(self) -> bool:
        """Whether to leave a finished large card on the table.

        Collecting ends the turn, while turning the card back earns another go (P7).
        """
        if not any(self.view.small):
            return False
        if self.level == "hard":
            return max(self._odds().values()) >= SAFE_ENOUGH
        careless = self.level == "easy" and not self.view.options.together
        return careless and self.luck.random() < OVERLOOKS

    def _odds(self) -> dict[int, float]:
        """Return each large card's chance of a match, unless it is known to be finished."""
        seen = Counter(self.small.values())
        unseen = sum(self.left.values()) - len(self.small)
        by_picture = {
            picture: 1 if seen[picture] or not left else left / unseen
            for picture, left in self.left.items()
        }
        unplaced = [odds for p, odds in by_picture.items() if p not in self.large.values()]
        return {
            place: by_picture[self.large[place]]
            if place in self.large
            else sum(unplaced) / len(unplaced)
            for place in places(self.view.large)
            if place not in self.large or self.left[self.large[place]]
        }
