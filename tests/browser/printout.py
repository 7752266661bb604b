"""Prints a page to PDF, and measures what is on the paper, in millimetres from the bottom left."""

import io
import re
from typing import NamedTuple

from pypdf import PdfReader, Transformation

MILLIMETRE = 72 / 25.4
PAPERS = {"A4": (210, 297), "US Letter": (216, 279)}
# pypdf's own parser takes seconds over the art, and only these four operators matter here.
OPERATORS = re.compile(rb"^(?:(q|Q)|([-\d. ]+) (cm|re\nf))$", re.MULTILINE)


class Box(NamedTuple):
    left: float
    bottom: float
    width: float
    height: float


def print_out(page):
    """With background graphics off, as a print dialog has them at first."""
    pdf = page.pdf(prefer_css_page_size=True, print_background=False)
    return PdfReader(io.BytesIO(pdf)).pages


def size_of(sheet):
    return float(sheet.mediabox.width) / MILLIMETRE, float(sheet.mediabox.height) / MILLIMETRE


def filled_boxes(sheet):
    boxes, stack = [], [Transformation().scale(1 / MILLIMETRE)]
    for nesting, operands, operator in OPERATORS.findall(sheet.get_contents().get_data()):
        numbers = tuple(map(float, operands.split()))
        if nesting:
            stack = [*stack, stack[-1]] if nesting == b"q" else stack[:-1]
        elif operator == b"cm":
            stack[-1] = Transformation(numbers).transform(stack[-1])
        else:
            x, y, width, height = numbers
            corners = stack[-1].apply_on((x, y)), stack[-1].apply_on((x + width, y + height))
            (left, right), (bottom, top) = map(sorted, zip(*corners, strict=True))
            boxes.append(Box(left, bottom, right - left, top - bottom))
    return boxes


def sized(boxes, width, height):
    return [box for box in boxes if abs(box.width - width) + abs(box.height - height) < 0.6]
