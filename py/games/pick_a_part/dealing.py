"""Chooses the pictures of a game from a deck."""

from collections.abc import Iterable, Sequence
from random import Random

from engine.options import allowed
from games.pick_a_part.state import Options
from pictures.decks.rivals import has_rival
from pictures.scenes import SCENES

FIRST_SCENES = tuple(SCENES)[:24]
"""The scenes that a link with a seed deals from. They are fixed, so that its deal is too."""
FEWEST = allowed(Options, "pictures")[0]


def choose_pictures(deck: Sequence[str], wanted: int, seed: int) -> tuple[str, ...]:
    """Pick the pictures for one game.

    A small deck makes a small table. Other scenes fill in for rivals, and up to `FEWEST`.
    """
    luck = Random(seed)
    size = max(FEWEST, min(len(deck), wanted))
    dealt: list[str] = []
    for source in (deck, FIRST_SCENES, SCENES):
        while len(dealt) < size and (free := [name for name in source if _fits(name, dealt)]):
            dealt += joining(dealt, luck.sample(free, min(len(free), size - len(dealt))))
    return tuple(dealt)


def with_picture(picture: str, dealt: Sequence[str], seed: int) -> tuple[str, ...]:
    """Return as many pictures as were dealt, with this one among them and none of its rivals."""
    spares = Random(seed).sample(list(SCENES), len(SCENES))
    return (picture, *joining([picture], [*dealt, *spares]))[: len(dealt)]


def joining(table: Sequence[str], candidates: Iterable[str]) -> list[str]:
    """Return the candidates that can join the table without a rival, taking them in order."""
    taken: list[str] = []
    for name in candidates:
        if _fits(name, [*table, *taken]):
            taken.append(name)
    return taken


def _fits(name: str, table: Sequence[str]) -> bool:
    return name not in table and not has_rival(name, table)
