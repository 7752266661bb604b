"""Handfuls of drops, stars or hearts that an act throws about. They are drawn in img/puffs.svg."""

from cmath import rect
from math import radians
from typing import NamedTuple

from pictures.acts.script import Cue
from pictures.acts.timeline import Step, Track
from ui.motion.poses import Pose

SIZE = 40
_SAMPLES = 10


class Puff(NamedTuple):
    """A kind of puff: its drawing, and how its bits scatter."""

    drawing: str
    bits: int
    reach: float
    fan: float
    """The degrees that the bits spread over, either side of straight up."""
    fall: float = 0
    """How far gravity has pulled them down by the end."""
    spin: float = 0
    seconds: float = 0.8
    gap: float = 0
    """Seconds between one bit and the next."""


PUFFS = {
    "drops": Puff("drop", 9, 210, 65, fall=170),
    "stars": Puff("star", 8, 130, 158, spin=140),
    "coins": Puff("coin", 9, 270, 50, fall=280, spin=200, seconds=1),
    "confetti": Puff("confetti", 9, 200, 80, fall=130, spin=260, seconds=1),
    "crumbs": Puff("crumb", 5, 110, 80, fall=110, spin=200, seconds=0.5),
    "dust": Puff("cloud", 5, 75, 90, seconds=0.55),
    "snow": Puff("cloud", 9, 170, 130, fall=70),
    "hearts": Puff("heart", 3, 105, 35, seconds=0.8, gap=0.1),
    "notes": Puff("note", 3, 115, 40, spin=20, gap=0.16),
    "bubbles": Puff("bubble", 5, 130, 28, gap=0.1),
    "snores": Puff("snore", 3, 100, 20, seconds=0.9, gap=0.2),
}


def puff_tracks(cue: Cue) -> list[tuple[str, Track]]:
    """Return the drawing and the path of each bit of a cue's puff."""
    if not cue.puff:
        return []
    puff = PUFFS[cue.puff]
    drawing = f"puffs/{puff.drawing}"
    return [
        (drawing, Track(cue.at + bit * puff.gap, puff.seconds, _path(cue, bit), SIZE))
        for bit in range(puff.bits)
    ]


def _path(cue: Cue, bit: int) -> list[list[Step]]:
    puff, middle = PUFFS[cue.puff], SIZE * (0.5 + 0.5j)
    side = 2 * bit / (puff.bits - 1) - 1
    # Every other bit is smaller and falls short, so that they do not fly in a neat ring.
    strength = 0.72 if bit % 2 else 1
    throw = rect(puff.reach * strength, radians(side * puff.fan - 90))
    path = []
    for sample in range(_SAMPLES + 1):
        time = sample / _SAMPLES
        at = cue.spot - middle + throw * time * (2 - time) + 1j * puff.fall * time * time
        scale = strength * min(1, 0.3 + 3 * time)
        pose = Pose(at.real, at.imag, puff.spin * side * time, scale, scale, min(1, 4 - 4 * time))
        path.append([Step(middle, pose)])
    return path
