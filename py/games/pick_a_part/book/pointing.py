"""Which part of a picture a finger means."""

from collections.abc import Sequence

from engine.geometry import Box
from ui.page.dom import el
from ui.page.element import Element

GRID = 96
"""Taps are looked up in a copy of the scene with this many pixels across."""
REACH = 3
"""How many of those a finger may miss a part by."""
ALIKE = 60
"""Colours whose channels differ by less than this in all count as the same."""


def part_at(point: complex, whole: Element, parts: Sequence[tuple[Element, Box]]) -> int | None:
    """Boxes overlap and drawings hide each other, so look for the part that shows there.

    The point and the boxes of the parts' images are in fractions of the whole image.
    """
    scene = _pixels(whole, Box(0, 0, 1, 1))
    drawn = [_pixels(image, box) for image, box in parts]
    smallest_first = sorted(range(len(parts)), key=lambda part: abs(parts[part][1].size))
    for at in _pixels_near(point):
        for part in smallest_first:
            *colour, opacity = drawn[part][at : at + 4]
            difference = sum(abs(a - b) for a, b in zip(colour, scene[at : at + 3], strict=True))
            if opacity > 200 and difference < ALIKE:
                return part
    return None


def _pixels(image: Element, box: Box) -> bytes:
    """The image, drawn where it lies in the scene, as RGBA."""
    pen = el("canvas", width=GRID, height=GRID).getContext("2d")
    pen.imageSmoothingQuality = "high"
    if image.complete:
        pen.drawImage(image, *(fraction * GRID for fraction in box))
    data: bytes = pen.getImageData(0, 0, GRID, GRID).data.to_bytes()
    return data


def _pixels_near(point: complex) -> list[int]:
    """Their offsets, nearest first."""
    x, y, steps = int(point.real * GRID), int(point.imag * GRID), range(-REACH, REACH + 1)
    near = sorted((dx * dx + dy * dy, x + dx, y + dy) for dx in steps for dy in steps)
    return [4 * (y * GRID + x) for _far, x, y in near if 0 <= x < GRID and 0 <= y < GRID]
