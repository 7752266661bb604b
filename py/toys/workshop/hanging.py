"""Where the frames hang on the gallery's wall, and which of them are near enough to be drawn."""

from math import ceil
from typing import NamedTuple

_TALLNESS = 1.16
_NARROWEST = 140
_FEW = 3
"""So few frames as this are hung larger."""
_SPARE_ROWS = 2
"""Drawn above and below what shows, so that scrolling and the Tab key always find a frame."""


class Hanging(NamedTuple):
    frames: int
    columns: int
    cell_width: float
    """In pixels, with the gap around a frame."""

    @property
    def cell_height(self) -> float:
        return self.cell_width * _TALLNESS

    @property
    def rows(self) -> int:
        return ceil(self.frames / self.columns)

    def near(self, top: float, height: float) -> range:
        """The places to draw while this stretch of the wall is on the screen."""
        first_row = max(0, int(top // self.cell_height) - _SPARE_ROWS)
        end_row = ceil((top + height) / self.cell_height) + _SPARE_ROWS
        return range(first_row * self.columns, min(self.frames, end_row * self.columns))


def hang(frames: int, width: float, height: float) -> Hanging:
    """Fill a wall of this width and of this height on the screen."""
    narrowest = max(_NARROWEST, min(width, height) * (0.42 if frames <= _FEW else 0.3))
    columns = max(1, min(frames, int(width // narrowest)))
    return Hanging(frames, columns, max(_NARROWEST, min(width / columns, 1.4 * narrowest)))
