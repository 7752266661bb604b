"""The words that a ready deck is there to practise."""

from typing import NamedTuple

from engine.lines import Spoken
from pictures.scenes import SCENES
from pictures.wholes import WHOLES


class Target(NamedTuple):
    """A word to practise, and the scene and part that show it."""

    scene: str
    part: str
    """The part's id, or empty for the whole thing, such as the bicycle."""
    message: Spoken
    """What the narrator says: a name or, for a position word, a sentence."""

    @property
    def drawing(self) -> str:
        return f"scenes/{self.scene}/{self.part}".rstrip("/")


def names() -> list[Target]:
    """Return a target for every part, and for every thing that has a scene to itself."""
    parts = [
        Target(scene, part, name)
        for scene, words in SCENES.items()
        for part, (name, _sentence) in words.parts.items()
    ]
    return parts + [Target(scene, "", SCENES[scene].title) for scene in WHOLES]


def sentences() -> list[Target]:
    return [
        Target(scene, part, sentence)
        for scene, words in SCENES.items()
        for part, (_name, sentence) in words.parts.items()
    ]
