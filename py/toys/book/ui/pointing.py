"""Which part of a picture a finger means."""

import json
from collections.abc import Sequence

from pictures.acts.script import read_script
from pictures.scenes import SCENES
from pictures.ui.picture import Picture, image
from ui.geometry import Box
from ui.page import art
from ui.page.dom import el
from ui.page.element import Element

GRID = 96
"""Taps are looked up in a copy of the scene with this many pixels across."""
REACH = 3
"""How many of those a finger may miss a part by."""
ALIKE = 60
"""Colours whose channels differ by less than this in all count as the same."""

Shape = tuple[int, Element, Box]
"""A part's number, an image of it, and where that lies in fractions of the whole picture."""


def part_at(point: complex, whole: Element, shapes: Sequence[Shape]) -> int | None:
    """Return the part that shows at a point, if any.

    Boxes overlap and drawings hide each other, so look for the part that shows there.
    """
    scene = _pixels(whole, Box(0, 0, 1, 1))
    smallest_first = sorted(shapes, key=lambda shape: abs(shape[2].size))
    drawn = [(part, _pixels(shown, box)) for part, shown, box in smallest_first]
    for at in _pixels_near(point):
        for part, pixels in drawn:
            *colour, opacity = pixels[at : at + 4]
            difference = sum(abs(a - b) for a, b in zip(colour, scene[at : at + 3], strict=True))
            if opacity > 200 and difference < ALIKE:
                return part
    return None


def twins(picture: Picture) -> list[Shape]:
    """Return the shapes of a picture that count as a second of one of its parts.

    A piece called `other-wheel` is as much a wheel as the one on the card.
    """
    name = picture.source.removeprefix("scenes/")
    if name not in SCENES:
        return []
    layers = read_script(json.loads(art.svg(f"acts/{name}"))).layers
    return [
        (number, image(layer.source), Box(*layer.box))
        for number, part in enumerate(SCENES[name].parts)
        for layer in layers
        if layer.piece == f"other-{part}"
    ]


def _pixels(shown: Element, box: Box) -> bytes:
    """The image, drawn where it lies in the scene, as RGBA."""
    pen = el("canvas", width=GRID, height=GRID).getContext("2d")
    pen.imageSmoothingQuality = "high"
    if shown.complete:
        pen.drawImage(shown, *(fraction * GRID for fraction in box))
    data: bytes = pen.getImageData(0, 0, GRID, GRID).data.to_bytes()
    return data


def _pixels_near(point: complex) -> list[int]:
    """Return the offsets of the pixels round a point, nearest first."""
    x, y, steps = int(point.real * GRID), int(point.imag * GRID), range(-REACH, REACH + 1)
    near = sorted((dx * dx + dy * dy, x + dx, y + dy) for dx in steps for dy in steps)
    return [4 * (y * GRID + x) for _far, x, y in near if 0 <= x < GRID and 0 <= y < GRID]
