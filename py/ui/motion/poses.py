"""What a move is made of: poses at given moments, and the way from each to the next."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple


class Ease(NamedTuple):
    """An easing curve, both as CSS and as a function for working out a pose ourselves."""

    css: str
    progress: Callable[[float], float]


SMOOTH = Ease("cubic-bezier(.333, 0, .667, 1)", lambda time: time * time * (3 - 2 * time))
SLOWING = Ease("cubic-bezier(.333, .667, .667, 1)", lambda time: time * (2 - time))
QUICKENING = Ease("cubic-bezier(.333, 0, .667, .333)", lambda time: time * time)
STEADY = Ease("linear", lambda time: time)


class Pose(NamedTuple):
    """How a thing differs from itself at rest."""

    x: float = 0
    """To the right, as a fraction of its own width."""
    y: float = 0
    """Down, as a fraction of its own height."""
    turn: float = 0
    """Degrees clockwise."""
    wide: float = 1
    tall: float = 1
    opacity: float = 1

    def towards(self, other: "Pose", share: float) -> "Pose":
        """Return the pose part of the way to another, or past it with a share above one."""
        return Pose(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def mirrored(self) -> "Pose":
        return self._replace(x=-self.x, turn=-self.turn)

    def transform(self, reach: float = 1) -> str:
        return (
            f"translate({100 * self.x * reach:.2f}%, {100 * self.y * reach:.2f}%) "
            f"rotate({self.turn:.1f}deg) scale({self.wide:.3f}, {self.tall:.3f})"
        )


REST = Pose()


class Key(NamedTuple):
    """A pose at one moment of a move."""

    at: float
    """The share of the move that has passed."""
    pose: Pose
    ease: Ease
    """How the thing arrives at this pose."""


def key(at: float, ease: Ease = SMOOTH, **pose: float) -> Key:
    return Key(at, Pose(**pose), ease)


class Move(NamedTuple):
    """A named movement: its length, its pivot and its keys."""

    seconds: float
    pivot: complex
    """The point that it turns and squashes about, from 0 (top left) to 1+1j (bottom right)."""
    keys: tuple[Key, ...]
    """The poses in order. A move starts at rest, and its last key must look like rest too."""
    travel: Key = key(1)
    """When a thing that this move takes somewhere arrives there, and at what pace."""
    wind_up: float = 0
    """The share of the move that passes before such a thing sets off."""

    def pose(self, share: float) -> Pose:
        for before, after in pairwise((key(0), *self.keys)):
            if share <= after.at:
                time = (share - before.at) / (after.at - before.at)
                return before.pose.towards(after.pose, after.ease.progress(time))
        return self.keys[-1].pose

    def travelled(self, share: float) -> float:
        time = (share - self.wind_up) / (self.travel.at - self.wind_up)
        return self.travel.ease.progress(min(1, max(0, time)))

    def keyframes(
        self, size: float = 1, reach: float = 1, *, mirror: bool = False
    ) -> list[dict[str, object]]:
        """Return the move as keyframes for `Element.animate`.

        `size` scales the whole move, and `reach` only its shifts.
        """
        keys = (key(0), *self.keys)
        frames: list[dict[str, object]] = []
        for this, following in zip(keys, (*self.keys, key(1)), strict=True):
            pose = REST.towards(this.pose.mirrored() if mirror else this.pose, size)
            frames.append(
                {
                    "offset": this.at,
                    "transform": pose.transform(reach),
                    "easing": following.ease.css,
                }
            )
        return frames
