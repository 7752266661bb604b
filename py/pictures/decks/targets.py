"""The words that a ready deck is there to practise."""

from typing import Literal, NamedTuple

from engine.lines import Spoken
from pictures.scenes import SCENES
from pictures.things import THINGS

Place = Literal["initial", "medial", "final"]


class Target(NamedTuple):
    """A word to practise, and the scene and part that show it."""

    scene: str
    part: str
    """The part's id, or empty for the whole thing, such as the bicycle."""
    message: Spoken
    """What the narrator says: a name or, for a position word, a sentence."""
    word: str = ""
    """In a sound deck, the English word of the message that has the sound."""
    places: tuple[Place, ...] = ()
    """Where in that word the sound comes."""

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
    return parts + [Target(scene, "", SCENES[scene].title) for scene in THINGS]


def sentences() -> list[Target]:
    return [
        Target(scene, part, sentence)
        for scene, words in SCENES.items()
        for part, (_name, sentence) in words.parts.items()
    ]


def words_of(name: Target) -> list[str]:
    """Return the English words of a name, without the article or an owner such as “fish’s”."""
    _article, *words = name.message.split()
    return [word for word in words if not word.endswith("’s")]
