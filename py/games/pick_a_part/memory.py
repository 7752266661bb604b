"""What a player remembers of the face-down cards, rebuilt from events for every decision."""

from collections.abc import Sequence

from engine.game import Event
from games.pick_a_part.events import Opened, Shuffled
from games.pick_a_part.state import View
from pictures.cards import PARTS, Size

Known = dict[int, int]
"""The picture at each remembered place."""


def recall(view: View, events: Sequence[Event], span: int | None = None) -> tuple[Known, Known]:
    """Return the large and the small cards among the last `span` seen.

    A `span` of None is a perfect memory.
    """
    lying: dict[Size, tuple[bool, ...]] = {"large": view.large, "small": view.small}
    known: dict[Size, Known] = {"large": {}, "small": {}}
    room = sum(view.large) + sum(view.small) - bool(view.open_large)
    if span is not None:
        room = min(room, span)
    if view.open_large:  # An open card takes no room in memory.
        known["large"][view.open_large.place] = view.open_large.card.picture
    shuffled: set[Size] = set()
    for event in reversed(events):
        if not room or len(shuffled) == len(known):
            break
        if isinstance(event, Shuffled):
            shuffled.update(event.sizes)
        elif isinstance(event, Opened) and event.size not in shuffled:
            cards = known[event.size]
            if lying[event.size][event.place] and event.place not in cards:
                cards[event.place] = event.card.picture
                room -= 1
    return known["large"], known["small"]


def parts_left(view: View) -> dict[int, int]:
    """How many small cards each picture on the table still has, counted from the open winnings."""
    left = dict.fromkeys(range(view.options.pictures), PARTS + 1)
    for won in view.won:
        for card in won:
            left[card.picture] -= 1
    return {picture: cards - 1 for picture, cards in left.items() if cards}


def places(lying: Sequence[bool]) -> list[int]:
    return [place for place, has_card in enumerate(lying) if has_card]
