"""All the luck in a match."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")
Order = tuple[int, ...]


class Chance:
    """A match's source of shuffles.

    Each depends only on the seed and on how many came before, so undo cannot reroll one.

    Recorded orders come first: Python does not promise that a seed shuffles alike for ever.
    """

    def __init__(self, seed: int, recorded: Sequence[Order] = ()) -> None:
        self.seed = seed
        self.orders: list[Order] = []
        self._recorded = dict(enumerate(recorded))

    def shuffled(self, items: Sequence[T]) -> tuple[T, ...]:
        number = len(self.orders)
        order = self._recorded.get(number)
        if order is None or len(order) != len(items):
            order = tuple(Random(f"{self.seed}/{number}").sample(range(len(items)), len(items)))
        self.orders.append(order)
        return tuple(items[place] for place in order)
