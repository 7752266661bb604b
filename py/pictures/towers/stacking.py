"""Works out how large each thing of a tower is and where it rests, in the units of a drawing."""

from collections.abc import Sequence
from itertools import product
from math import inf, sqrt
from typing import NamedTuple

from pictures.acts.script import SIDE
from pictures.towers.things import Shape
from pictures.towers.tower import Tower

GROUND = 374
MARGIN = 18
MOST_ZOOM = 1.2
"""A low tower grows by up to this factor to fill its card."""
SINK = 5
"""Things overlap by this much where they touch, or they would seem to hover."""
BEARING_STRIPS = 4
"""A thing rests on this many strips of its outline, so that no whisker can hold it up."""
SHIFTS = (0, -8, 8, -16, 16, -24, 24)
SHRINKS = (1, 0.9, 0.8)
"""The ways that a thing tries to get down to its seat, when a head or a handle is in the way."""
MOST_COVER = 0.65
"""A thing that sits inside another's outline shrinks to this share of its width, so both show."""


class Room(NamedTuple):
    """The space for one place in a tower, before the whole is fitted to its card."""

    side: float
    """A thing gets the area of a square with this side, unless that is too wide or too tall."""
    width: float
    height: float


BASE, MIDDLE, TOP = Room(195, 290, 180), Room(135, 190, 138), Room(96, 140, 108)


class Placed(NamedTuple):
    """A thing's shape and the box that it fills."""

    shape: Shape
    left: float
    top: float
    width: float
    height: float

    @property
    def box(self) -> tuple[float, float, float, float]:
        return self.left, self.top, self.width, self.height

    @property
    def centre(self) -> complex:
        return complex(self.across(50), self.down(50))

    def across(self, percent: float) -> float:
        return self.left + self.width * percent / 100

    def down(self, percent: float) -> float:
        return self.top + self.height * percent / 100

    def surface(self, x: float) -> float:
        """Return the height of the outline's upper edge at `x`, or infinity where there is none."""
        strip = int((x - self.left) // (self.width / len(self.shape.columns)))
        column = self.shape.columns[strip] if 0 <= strip < len(self.shape.columns) else None
        return self.down(column[0]) if column else inf

    def underside(self) -> list[tuple[float, float]]:
        """Return points along the outline's lower edge."""
        count = len(self.shape.columns)
        return [
            (self.across(100 * (strip + 0.5) / count), self.down(column[1]))
            for strip, column in enumerate(self.shape.columns)
            if column
        ]


def stack(tower: Tower) -> tuple[Placed, ...]:
    """Return where the top, the middle and the base lie on the card."""
    base = _standing(tower.base.shape, BASE, 0)
    middle = _seated(tower.middle.shape, MIDDLE, base)
    top = _seated(tower.top.shape, TOP, middle)
    return _fitted((top, middle, base))


def _standing(shape: Shape, room: Room, x: float, shrink: float = 1) -> Placed:
    """Size a thing for its room, and stand it with its foot at `x` and a height of 0."""
    width = shrink * min(room.side * sqrt(shape.aspect), room.width, room.height * shape.aspect)
    height = width / shape.aspect
    return Placed(shape, x - width * shape.foot / 100, -height, width, height)


def _seated(shape: Shape, room: Room, carrier: Placed) -> Placed:
    """Put a thing on another's seat, giving way a little to what is beside the seat."""
    seat = carrier.across(carrier.shape.seat)
    if (depth := carrier.shape.seat_depth) is not None:
        snug = room._replace(side=min(room.side, MOST_COVER * carrier.width))
        rider = _standing(shape, snug, seat)
        return rider._replace(top=rider.top + carrier.down(depth))

    def attempt(shift: float, shrink: float) -> tuple[float, Placed]:
        rider = _standing(shape, room, seat + shift, shrink)
        gaps = sorted(carrier.surface(x) - y for x, y in rider.underside())
        bearing = [gap for gap in gaps[:BEARING_STRIPS] if gap < inf]
        if not bearing:
            return inf, rider
        level = sum(bearing) / len(bearing)
        hover = max(0, min(carrier.surface(seat), carrier.down(100)) - level)
        fault = hover + 0.6 * abs(shift) + 100 * (1 - shrink)
        return fault, rider._replace(top=rider.top + level + SINK)

    attempts = (attempt(shift, shrink) for shift, shrink in product(SHIFTS, SHRINKS))
    return min(attempts, key=lambda each: each[0])[1]


def _fitted(parts: Sequence[Placed]) -> tuple[Placed, ...]:
    """Scale and move a tower so that it stands on the ground in the middle of its card."""
    left, right = min(p.left for p in parts), max(p.across(100) for p in parts)
    height = -min(part.top for part in parts)
    zoom = min(MOST_ZOOM, (SIDE - 2 * MARGIN) / (right - left), (GROUND - MARGIN) / height)
    shift = (SIDE - zoom * (left + right)) / 2
    return tuple(
        Placed(shape, *map(round, (shift + zoom * x, GROUND + zoom * y, zoom * w, zoom * h)))
        for shape, x, y, w, h in parts
    )
