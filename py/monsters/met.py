"""The monsters that each child has met, besides the first five."""

from collections.abc import Iterable

from monsters.parts import NEW_COLOURS
from storage.marks import Marks
from storage.store import Store


class Met(Marks):
    """The colours of the monsters that one child has met."""


def met_by(store: Store, children: Iterable[str]) -> tuple[str, ...]:
    """Return the new monsters that any of these children has met."""
    met = {colour for child in children for colour in store.get(Met, child).names}
    return tuple(colour for colour in NEW_COLOURS if colour in met)


def meet(store: Store, child: str, colour: str) -> None:
    store.set(store.get(Met, child).adding(colour), child)
