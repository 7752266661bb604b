"""Boxes on a square picture, in fractions of its side. A point is `complex(across, down)`."""

from collections.abc import Iterable
from typing import NamedTuple

SMALLEST = 0.06


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def start(self) -> complex:
        return complex(self.left, self.top)

    @property
    def size(self) -> complex:
        return complex(self.width, self.height)

    @property
    def centre(self) -> complex:
        return self.start + self.size / 2

    @property
    def corners(self) -> list[complex]:
        """Clockwise from the top left, so that opposite corners are two apart."""
        return [self.start + step for step in (0, self.width, self.size, self.height * 1j)]

    def holds(self, point: complex) -> bool:
        offset = point - self.start
        return 0 <= offset.real <= self.width and 0 <= offset.imag <= self.height

    def turned(self) -> "Box":
        """Where it lies once the picture has had a quarter turn clockwise."""
        return Box(1 - self.top - self.height, self.left, self.height, self.width)

    def within(self, frame: "Box") -> "Box":
        """In fractions of the frame."""
        start = (self.start - frame.start) / frame.width
        return Box(start.real, start.imag, self.width / frame.width, self.height / frame.width)


WHOLE = Box(0, 0, 1, 1)


def around(centre: complex, size: complex) -> Box:
    """As near to this as fits on the picture and is large enough to see."""
    width, height = _clamp(size.real, SMALLEST, 1), _clamp(size.imag, SMALLEST, 1)
    left = _clamp(centre.real - width / 2, 0, 1 - width)
    return Box(left, _clamp(centre.imag - height / 2, 0, 1 - height), width, height)


def between(anchor: complex, point: complex, *, square: bool = False) -> Box:
    reach = complex(_clamp(point.real, 0, 1), _clamp(point.imag, 0, 1)) - anchor
    if square:
        side = max(abs(reach.real), abs(reach.imag))
        reach = complex(side if reach.real > 0 else -side, side if reach.imag > 0 else -side)
    return around(anchor + reach / 2, complex(abs(reach.real), abs(reach.imag)))


def covering(frame: Box, parts: Iterable[Box]) -> Box:
    """The square frame, slid and if need be enlarged until it cuts off no part."""
    corners = [corner for part in parts for corner in part.corners] or [frame.centre]
    across, down = [each.real for each in corners], [each.imag for each in corners]
    side = max(frame.width, max(across) - min(across), max(down) - min(down))
    left = _clamp(frame.centre.real - side / 2, max(across) - side, min(across))
    top = _clamp(frame.centre.imag - side / 2, max(down) - side, min(down))
    return Box(_clamp(left, 0, 1 - side), _clamp(top, 0, 1 - side), side, side)


def _clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))
