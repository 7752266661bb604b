"""The act of an own picture, whose parts are rectangles cut from a photo."""

from collections.abc import Sequence

from pictures.acts.script import SIDE, Actor, Cue, Layer, Script
from ui.motion.poses import REST, Pose

_TOUCHES = (("hop", "boing"), ("wiggle", "giggle"), ("swell", "pop"))
_IN_A_ROW = 115
"""How large each part is while the three dance side by side."""


def general_script(photo: str, parts: Sequence[tuple[str, tuple[float, ...]]]) -> Script:
    """Make the script for an own picture.

    The parts jump out of the photo, turn somersaults in a row, and jump back.
    """
    actors = {"photo": Actor(SIDE * (0.5 + 0.5j), SIDE * (1 + 1j))}
    layers, touches = [], {}
    act = [
        Cue(0, ("photo",), to=Pose(opacity=0.3)),
        Cue(2.5, ("photo",), to=REST),
        Cue(2.5, sound="sparkle", puff="stars"),
    ]
    for number, (source, box) in enumerate(parts):
        name, (left, top, width, height) = str(number), box
        size = SIDE * complex(width, height)
        actors[name] = Actor(SIDE * complex(left, top) + size / 2, size)
        layers.append(Layer(source, name, box=box))
        move, sound = _TOUCHES[number]
        touches[name] = Cue(0, (name,), move, sound=sound)
        act += _dance(name, actors[name], number)
    largest_first = sorted(layers, key=lambda layer: -abs(actors[layer.part].size))
    in_order = sorted(act, key=lambda cue: cue.at)
    return Script(actors, [Layer(photo, piece="photo"), *largest_first], in_order, touches)


def _dance(name: str, actor: Actor, place: int) -> list[Cue]:
    shift = complex(72 + 128 * place, 250) - actor.centre
    scale = _IN_A_ROW / max(actor.size.real, actor.size.imag)
    in_row = Pose(shift.real, shift.imag, wide=scale, tall=scale)
    who, wait, pitch = (name,), 0.2 * place, 1 + 0.25 * place
    return [
        Cue(wait, who, "hop", to=in_row, sound="pop", pitch=pitch),
        Cue(0.8 + wait, who, "flip", sound="boing", pitch=pitch),
        Cue(2 + wait, who, "hop", to=REST),
    ]
