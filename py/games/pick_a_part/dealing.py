"""Chooses the pictures of a game from a deck."""

from collections.abc import Iterable, Sequence
from random import Random

from engine.options import allowed
from games.pick_a_part.state import Options
from pictures.decks.rivals import has_rival
from pictures.scenes import SCENES

FIRST_SCENES = tuple(SCENES)[:24]
"""Links with a seed were shared when there were only these, and must go on dealing the same."""
FEWEST = allowed(Options, "pictures")[0]


def choose_pictures(deck: Sequence[str], wanted: int, seed: int) -> tuple[str, ...]:
    """A small deck makes a small table. Other scenes fill in for rivals, and up to `FEWEST`."""
    luck = Random(seed)
    size = max(FEWEST, min(len(deck), wanted))
    dealt: list[str] = []
    for source in (deck, FIRST_SCENES, SCENES):
        while len(dealt) < size and (free := [name for name in source if _fits(name, dealt)]):
            dealt += joining(dealt, luck.sample(free, min(len(free), size - len(dealt))))
    return tuple(dealt)


def joining(table: Sequence[str], candidates: Iterable[str]) -> list[str]:
    """The candidates that fit with the table and with those taken before them."""
    taken: list[str] = []
    for name in candidates:
        if _fits(name, [*table, *taken]):
            taken.append(name)
    return taken


def _fits(name: str, table: Sequence[str]) -> bool:
    return name not in table and not has_rival(name, table)
