"""What is said about a tower. English has a sentence, and other languages name the things."""

from collections.abc import Mapping

from engine.lines import Line, listed
from pictures.towers.things import Thing
from pictures.towers.tower import Tower
from pictures.words import Words

Names = Mapping[str, str]
"""What each thing is called in one language, by its English word."""
JOINS = ("on a", "on an", "on some")
"""The clips that English needs between two things, so that a thing needs only one of its own."""


def thing_line(thing: Thing, names: Names | None = None) -> Line:
    """Return a thing's name, in English unless `names` are given."""
    return listed((names or {}).get(thing.word, thing.word), key=thing.word)


def tower_words(tower: Tower, names: Names | None = None) -> Words:
    """Return a tower's words, in English unless `names` are given."""
    each = tuple(thing_line(thing, names) for thing in tower)
    if not names:
        top, middle, base = tower
        stories = _sentence(top, middle), _sentence(middle, base), _sentence(middle, base)
        return Words(_sentence(*tower), each, stories)
    said = tuple(line.text for line in each)
    title = listed(" · ".join(said), *said)
    return Words(title, each, tuple(line._replace(is_repeat=True) for line in each))


def _sentence(rider: Thing, *carriers: Thing) -> Line:
    said = (rider.word, *(clip for each in carriers for clip in (f"on {each.article}", each.word)))
    text = f"{rider.article.capitalize()} {' '.join(said)}"
    return listed(text, *said)
