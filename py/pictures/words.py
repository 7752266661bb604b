"""What is said about a picture and its parts."""

from typing import NamedTuple

from engine.lines import Line, line, word
from pictures.scenes import SCENES


class Words(NamedTuple):
    """What there is to say about one picture."""

    title: Line
    names: tuple[Line, ...]
    stories: tuple[Line, ...]
    """What is said when each part is found."""

    def name(self, part: int | None) -> Line:
        return self.title if part is None else self.names[part]


def scene_words(scene: str) -> Words:
    title, parts = SCENES[scene]
    return Words(
        word(title),
        tuple(word(name) for name, _story in parts.values()),
        tuple(line(story) for _name, story in parts.values()),
    )
