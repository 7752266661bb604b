"""All that a family can record, with what is heard most often first."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine.lines import S_, Line, line
from pictures.scenes import SCENES
from pictures.towers.things import Thing
from pictures.words import scene_words

LINES_OF_PLAY = (
    (S_("It’s your turn!"), "backhand-index-pointing-up"),
    (S_("You found it!"), "star"),
    (S_("Go again!"), "sparkles"),
    (S_("Oops! Not that one."), "raised-hand"),
    (S_("You did it!"), "trophy"),
    (S_("You did it together!"), "red-heart"),
    (S_("You win!"), "crown"),
    (S_("Good night! See you tomorrow."), "first-quarter-moon-face"),
)
"""Each with its Noto emoji. A recording is stored under the English, so that must not change."""
FIRST_GAME = 3
"""So many scenes come before the lines of play, as their words are enough for a game."""


class Entry(NamedTuple):
    """One thing to record."""

    name: Line
    drawing: str
    is_word: bool = True
    """False for a line of play, which is only said and never typed."""


def vocabulary(things: Iterable[Thing], name_of: Callable[[Thing], Line]) -> list[Entry]:
    """Return the entries: the scenes' parts, the lines of play, the scenes and then the things."""
    parts = [
        [
            Entry(name, f"scenes/{scene}/{part}")
            for part, name in zip(SCENES[scene].parts, scene_words(scene).names, strict=True)
        ]
        for scene in SCENES
    ]
    lines = [Entry(line(text), f"noto/{emoji}", is_word=False) for text, emoji in LINES_OF_PLAY]
    titles = [Entry(scene_words(scene).title, f"scenes/{scene}") for scene in SCENES]
    library = [Entry(name_of(thing), f"things/{thing.id}") for thing in things]
    entries: dict[str, Entry] = {}
    for group in (*parts[:FIRST_GAME], lines, *parts[FIRST_GAME:], titles, library):
        for entry in group:
            entries.setdefault(entry.name.key, entry)
    return list(entries.values())


def scenes_with(has_word: Callable[[Line], bool]) -> list[str]:
    """Return the scenes that have a word for each of their parts."""
    return [scene for scene in SCENES if all(map(has_word, scene_words(scene).names))]
