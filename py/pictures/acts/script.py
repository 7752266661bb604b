"""A picture's layers, the actors that they belong to, and the cues that move those actors.

Places and distances are in the units of a drawing. See docs/developers/extending.md.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ui.motion.moves import MOVES
from ui.motion.poses import Pose

SIDE = 400
"""The width and height of a scene."""


class Actor(NamedTuple):
    """A part of the picture, or a smaller piece such as a wing."""

    centre: complex
    size: complex
    hinged: bool = False
    """Whether the actor turns about its centre in every move, as a wing does about its joint."""
    hidden: bool = False
    """Whether the actor is a surprise, which shows only once a cue takes it somewhere."""


class Layer(NamedTuple):
    """One of the stacked images that make up a living picture."""

    source: str
    """The name of a drawing, or the `blob:` address of a photo."""
    part: str = ""
    piece: str = ""
    is_shadow: bool = False
    box: tuple[float, ...] = (0, 0, 1, 1)
    """Where the image lies in the picture: left, top, width and height, as fractions."""


@dataclass(frozen=True)
class Cue:
    """One entry in an act: who moves, when and how."""

    at: float = 0
    who: tuple[str, ...] = ()
    """The first makes the move, and carries the others along."""
    move: str = "glide"
    seconds: float = 0
    """The time for all the repeats together. At 0 the move takes its usual time."""
    times: int = 1
    size: float = 1
    mirror: bool = False
    to: Pose | None = None
    """Where it is left afterwards, measured from where it is drawn."""
    about: complex | None = None
    sound: str = ""
    pitch: float = 1
    puff: str = ""
    spot: complex = SIDE * (0.5 + 0.5j)
    """Where the puff comes from."""

    @property
    def length(self) -> float:
        return (self.seconds or MOVES[self.move].seconds * self.times) if self.who else 0


class Script(NamedTuple):
    """All that a picture needs to come alive: its actors, layers, act and answers to a touch."""

    actors: Mapping[str, Actor]
    layers: Sequence[Layer]
    """The layers, from back to front."""
    act: Sequence[Cue]
    touches: Mapping[str, Cue]
    """The small move of each part."""

    def hides(self, layer: Layer) -> bool:
        return bool(layer.piece) and self.actors[layer.piece].hidden


def read_script(data: Mapping[str, Any]) -> Script:
    """Read a script from the JSON that tools/layers.py puts in the bundle."""
    return Script(
        {name: _actor(**actor) for name, actor in data["actors"].items()},
        [Layer(**layer | {"box": tuple(layer["box"])}) for layer in data["layers"]],
        sorted(map(_cue, data["act"]), key=lambda cue: cue.at),
        {part: _cue({"who": part} | cue) for part, cue in data["touch"].items()},
    )


def _actor(box: Sequence[float], **traits: bool) -> Actor:
    left, top, width, height = box
    return Actor(complex(left + width / 2, top + height / 2), complex(width, height), **traits)


def _cue(written: Mapping[str, Any]) -> Cue:
    fields: dict[str, Any] = dict(written, who=tuple(written.get("who", "").split()))
    if "to" in fields:
        fields["to"] = Pose(**fields["to"])
    for point in fields.keys() & {"about", "spot"}:
        fields[point] = complex(*fields[point])
    return Cue(**fields)
