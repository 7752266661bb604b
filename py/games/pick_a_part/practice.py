"""The words that a seat practised in a game."""

from collections.abc import Sequence

from engine.game import Event
from family.practice.notes import Word
from games.pick_a_part.events import Matched, Opened
from games.pick_a_part.state import Card
from pictures.words import Words


def words_of(seat: int, events: Sequence[Event], words: Sequence[Words]) -> list[Word]:
    """Return the names of the parts that a seat turned over.

    A word counts as found at the first try if its card matched the first time.
    """
    tries: dict[Card, int] = {}
    found_at_once = set()
    for event in events:
        if isinstance(event, Opened) and event.seat == seat and event.size == "small":
            tries[event.card] = tries.get(event.card, 0) + 1
        elif isinstance(event, Matched) and event.seat == seat and tries[event.card] == 1:
            found_at_once.add(event.card)
    names = {card: words[card.picture].name(card.part) for card in tries}
    return [Word(name.word or name.text, card in found_at_once) for card, name in names.items()]
