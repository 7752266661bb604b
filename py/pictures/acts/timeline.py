"""Works out from a list of cues how each layer of a picture looks at any moment."""

from cmath import rect
from collections.abc import Sequence
from math import ceil, radians
from typing import NamedTuple

from pictures.acts.script import SIDE, Actor, Cue, Layer, Script
from ui.motion.moves import MOVES
from ui.motion.poses import REST, Pose

SAMPLES_A_SECOND = 30
"""The browser fills in the frames between."""
SHADOW_REACH = 45
"""A shadow has faded away once its part is this far off."""


class Step(NamedTuple):
    """A pose about a point, with its shift in the units of the drawing."""

    centre: complex
    pose: Pose

    def css(self, side: float) -> str:
        """Return the CSS transform for an image whose `transform-origin` is its top left."""
        x, y, turn, wide, tall, _opacity = self.pose
        start = self.centre * 100 / side
        end = start + complex(x, y) * 100 / side
        return (
            f"translate({end.real:.2f}%,{end.imag:.2f}%) rotate({turn:.1f}deg) "
            f"scale({wide:.3f},{tall:.3f}) translate({-start.real:.2f}%,{-start.imag:.2f}%)"
        )


class Track(NamedTuple):
    """How one image moves, as evenly spaced samples. Each has its steps, outermost first."""

    start: float
    seconds: float
    samples: Sequence[Sequence[Step]]
    side: float = SIDE
    """The size of the image, which lies in the scene's top left corner before it is moved."""

    def keyframes(self) -> list[dict[str, object]]:
        return [
            {
                "transform": " ".join(step.css(self.side) for step in steps),
                "opacity": opacity(steps),
            }
            for steps in self.samples
        ]


def opacity(steps: Sequence[Step]) -> float:
    return min(step.pose.opacity for step in steps)


def length(cues: Sequence[Cue]) -> float:
    return max(cue.at + cue.length for cue in cues)


def tracks(script: Script, cues: Sequence[Cue]) -> dict[Layer, Track]:
    """Return a track for each layer that these cues move."""
    seconds = length(cues)
    count = ceil(seconds * SAMPLES_A_SECOND)
    moments = [seconds * sample / count for sample in range(count + 1)]
    groups = [
        (group, [group.step(moment) for moment in moments]) for group in _groups(script, cues)
    ]
    found = {}
    for layer in script.layers:
        paths = [
            [_shadow(step) for step in steps] if group.casts(layer) else steps
            for group, steps in groups
            if group.carries(layer)
        ]
        has_a_cue = any(layer.piece in cue.who for cue in cues)
        if paths and (has_a_cue or not script.hides(layer)):
            found[layer] = Track(0, seconds, list(zip(*paths, strict=True)))
    return found


class _Group(NamedTuple):
    """Actors that move as one, with all the cues that move them so."""

    who: tuple[str, ...]
    leader: Actor
    cues: list[Cue]

    def carries(self, layer: Layer) -> bool:
        return layer.part in self.who or layer.piece in self.who

    def casts(self, layer: Layer) -> bool:
        """Whether a layer is the shadow of this group's leader.

        The shadows of those who are carried lie on the leader, and simply go along.
        """
        return layer.is_shadow and layer.part == self.who[0]

    def step(self, moment: float) -> Step:
        place = Pose(opacity=0) if self.leader.hidden else REST
        begun = [
            (cue, min(1, (moment - cue.at) / cue.length)) for cue in self.cues if cue.at <= moment
        ]
        for cue, share in begun:
            if cue.to is not None:
                place = place.towards(cue.to, MOVES[cue.move].travelled(share))
        for cue, share in begun:
            place = self._moved(place, cue, share)
        return Step(self.leader.centre, place)

    def _moved(self, place: Pose, cue: Cue, share: float) -> Pose:
        move = MOVES[cue.move]
        repeats, within = divmod(share * cue.times, 1)
        # Whole turns are kept, or the browser would unwind them between two samples.
        pose = move.pose(within)
        pose = pose._replace(turn=pose.turn + repeats * move.keys[-1].pose.turn)
        if pose == REST:
            return place
        pose = REST.towards(pose.mirrored() if cue.mirror else pose, cue.size)
        size = _stretched(self.leader.size, abs(place.wide), abs(place.tall))
        pivot = 0j if self.leader.hinged else move.pivot - (0.5 + 0.5j)
        arm = _stretched(pivot, size.real, size.imag)
        swung = _stretched(arm, pose.wide, pose.tall) * rect(1, radians(pose.turn))
        shift = _stretched(size, pose.x, pose.y) + arm - swung
        return Pose(
            place.x + shift.real,
            place.y + shift.imag,
            place.turn + pose.turn,
            place.wide * pose.wide,
            place.tall * pose.tall,
            place.opacity,
        )


def _groups(script: Script, cues: Sequence[Cue]) -> list[_Group]:
    """Group the actors that move as one, largest group first.

    A rider's own move is then made on top of its carrier's.
    """
    groups: dict[object, _Group] = {}
    for cue in cues:
        if cue.who:
            leader = script.actors[cue.who[0]]
            if cue.about is not None:
                leader = Actor(cue.about, leader.size, hinged=True)
            groups.setdefault((cue.who, cue.about), _Group(cue.who, leader, [])).cues.append(cue)
    return sorted(groups.values(), key=lambda group: -sum(map(group.carries, script.layers)))


def _shadow(step: Step) -> Step:
    """Turn a part's step into its shadow's, which stays on the ground and fades as it leaves."""
    pose = step.pose
    away = abs(complex(pose.x / 3, pose.y)) / SHADOW_REACH + abs(1 - abs(pose.wide))
    return Step(step.centre, Pose(x=pose.x, opacity=max(0, pose.opacity - away)))


def _stretched(point: complex, wide: float, tall: float) -> complex:
    return complex(point.real * wide, point.imag * tall)
