"""The colours that a child gives a monster.

An area is all that has one colour in one part's drawing, such as an arm's spots. A monster's paint
is a string with a group of letters for each slot, and commas between the groups. A group has a
crayon's letter for each area, in the order in which the drawing first uses them. The empty string
is a monster that has not been coloured in.
"""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from engine.i18n import N_
from monsters.parts import SLOTS


class Crayon(NamedTuple):
    """A colour that a child can paint with, and its darker shade."""

    name: str
    colour: str
    shadow: str


BLANK = "w"
CRAYONS = {
    "r": Crayon(N_("Red"), "#ff5a52", "#dc3b3f"),
    "o": Crayon(N_("Orange"), "#ff9d2e", "#f07d1c"),
    "y": Crayon(N_("Yellow"), "#ffe04d", "#ffc12e"),
    "g": Crayon(N_("Green"), "#6ccf4e", "#46ad45"),
    "b": Crayon(N_("Blue"), "#45aef5", "#2f8ce0"),
    "v": Crayon(N_("Purple"), "#9d6bf0", "#7c4bd6"),
    "p": Crayon(N_("Pink"), "#ff8fc4", "#f266ab"),
    "n": Crayon(N_("Brown"), "#b67a4e", "#935b38"),
    "k": Crayon(N_("Grey"), "#8b879f", "#6c6884"),
    BLANK: Crayon(N_("White"), "#fff", "#ebe8f4"),
}
MOST_AREAS = 12
"""The most areas that one part may have."""

_GROUP = f"[{''.join(CRAYONS)}]{{0,{MOST_AREAS}}}"
_TAG = re.compile(r"<[^>]+>")
_COLOUR = re.compile(r'(?<=fill=")#\w+|(?<=stroke=")#\w+')
_LIT_SHAPE = re.compile(r'<use href="(#[\w-]+)" fill="(#\w+)".*?<use href="\1"[^>]* fill="(#\w+)"')
"""A shape is drawn in its shadow's colour, and then again, a little to one side, in its own."""


class Area(NamedTuple):
    """All of a part that is drawn in one colour, and so is filled by one tap."""

    colour: str
    shadow: str
    """The area's darker shade, or empty if it has none."""


def is_paint(text: str) -> bool:
    return not text or bool(re.fullmatch(",".join([_GROUP] * len(SLOTS)), text))


def letters_of(paint: str, slot: str) -> str:
    """Return the crayon letters of one slot. A part with no letters keeps its own colours."""
    return paint.split(",")[SLOTS.index(slot)] if paint else ""


def with_letters(paint: str, slot: str, letters: str) -> str:
    groups = [letters if each == slot else letters_of(paint, each) for each in SLOTS]
    return ",".join(groups) if any(groups) else ""


@cache
def areas(svg: str) -> tuple[Area, ...]:
    drawn = _drawn(svg)
    lit = {shadow: colour for _shape, shadow, colour in _LIT_SHAPE.findall(drawn)}
    shadows = {colour: shadow for shadow, colour in lit.items()}
    tags = (tag for tag in _TAG.findall(drawn) if not _is_fixed(tag) and '"shade"' not in tag)
    fills = (fill for tag in tags for fill in re.findall(r' fill="(#\w+)"', tag))
    colours = dict.fromkeys(lit.get(fill, fill) for fill in fills)
    return tuple(Area(colour, shadows.get(colour, "")) for colour in colours)


def swaps(part_svg: str, letters: str) -> dict[str, str]:
    """Map each of a part's own colours to the colour that is painted over it."""
    swapped = {}
    for area, letter in zip(areas(part_svg), letters, strict=False):
        swapped[area.colour] = CRAYONS[letter].colour
        if area.shadow:
            swapped[area.shadow] = CRAYONS[letter].shadow
    return swapped


def recoloured(svg: str, swapped: Mapping[str, str]) -> str:
    """Return an SVG with its colours swapped.

    A head's swaps also suit the layers of its face, which are drawn in the same colours.
    """

    def recolour(tag: str) -> str:
        return tag if _is_fixed(tag) else _COLOUR.sub(lambda old: swapped.get(old[0], old[0]), tag)

    return _TAG.sub(lambda tag: recolour(tag[0]), svg) if swapped else svg


def _is_fixed(tag: str) -> bool:
    """Whether an SVG tag is never painted, as with pupils, glints and the shine on the skin."""
    return 'class="ink"' in tag or 'stroke-width="0"' in tag or " opacity=" in tag


def _drawn(svg: str) -> str:
    """Return the markup that a part really shows.

    Every part carries the shared drawings of a leg and then an arm, but uses one at most.
    """
    shared, _end, own = svg.partition("</defs>")
    leg, arm = re.split(r'<g id="\w+-arm">', shared)
    if '-arm"' in own:
        return arm
    return leg if '-leg"' in own else own
