"""Boxes on a square picture, in fractions of its side. A point is `complex(across, down)`."""

from collections.abc import Iterable

from ui.geometry import Box

SMALLEST = 0.06


WHOLE = Box(0, 0, 1, 1)


def around(centre: complex, size: complex) -> Box:
    """Return the box nearest to this centre and size that fits on the picture and can be seen."""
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
    """Return the square frame, slid and if need be enlarged until it cuts off no part."""
    corners = [corner for part in parts for corner in part.corners] or [frame.centre]
    across, down = [each.real for each in corners], [each.imag for each in corners]
    side = max(frame.width, max(across) - min(across), max(down) - min(down))
    left = _clamp(frame.centre.real - side / 2, max(across) - side, min(across))
    top = _clamp(frame.centre.imag - side / 2, max(down) - side, min(down))
    return Box(_clamp(left, 0, 1 - side), _clamp(top, 0, 1 - side), side, side)


def _clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))
