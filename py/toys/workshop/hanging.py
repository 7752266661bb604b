"""Where the frames hang on the gallery's wall, and which of them are near enough to be drawn."""

from math import ceil
from typing import NamedTuple

_TALLNESS = 1.16
_NARROWEST = 140
_FEW = 3
"""A wall with this many frames or fewer hangs them larger."""
_SPARE_ROWS = 2
"""The rows drawn above and below the screen, so that scrolling and Tab always find a frame."""


class Hanging(NamedTuple):
    """The grid of frames on a wall."""

    frames: int
    columns: int
    cell_width: float
    """The width of a frame in pixels, with the gap around it."""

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
    """Work out the grid for a wall that has this width and height on the screen."""
    narrowest = max(_NARROWEST, min(width, height) * (0.42 if frames <= _FEW else 0.3))
    columns = max(1, min(frames, int(width // narrowest)))
    return Hanging(frames, columns, max(_NARROWEST, min(width / columns, 1.4 * narrowest)))
