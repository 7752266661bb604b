"""A rectangle, in pixels or in fractions of a picture. A point is `complex(across, down)`."""

from collections.abc import Sequence
from typing import NamedTuple


class Box(NamedTuple):
    """A rectangle given by its top left corner and its size."""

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
        """The corners, clockwise from the top left, so that opposite ones are two apart."""
        return [self.start + step for step in (0, self.width, self.size, self.height * 1j)]

    def holds(self, point: complex) -> bool:
        offset = point - self.start
        return 0 <= offset.real <= self.width and 0 <= offset.imag <= self.height

    def part(self, fractions: Sequence[float]) -> "Box":
        """The part of this box whose left, top, width and height are given as fractions of it."""
        left, top, width, height = fractions
        return Box(
            self.left + left * self.width,
            self.top + top * self.height,
            width * self.width,
            height * self.height,
        )

    def within(self, frame: "Box") -> "Box":
        """This box in fractions of a square frame."""
        start = (self.start - frame.start) / frame.width
        return Box(start.real, start.imag, self.width / frame.width, self.height / frame.width)

    def turned(self) -> "Box":
        """Where a box of fractions lies once its picture has had a quarter turn clockwise."""
        return Box(1 - self.top - self.height, self.left, self.height, self.width)
