"""A whole monster as one SVG, in colour or as lines to colour in."""

import re
from collections.abc import Callable, Mapping

from monsters.album import Parts
from monsters.paint import letters_of, recoloured, swaps
from monsters.parts import SLOTS

SIDE = 400
"""The side of the square that all the monsters are drawn in."""
LINE_WEIGHT = 0.6
"""The screen's bold lines would leave little room for crayons at the size of a page."""


def whole(parts: Parts, layers: tuple[str, ...], svg: Callable[[str], str], paint: str = "") -> str:
    """Draw a monster as one SVG.

    `layers` are the slots from back to front, and `svg` gives a drawing by its name.

    A missing part is drawn as an outline, behind the others.
    """
    colours = dict(zip(SLOTS, parts, strict=True))
    drawings = {slot: svg(f"monsters/outline/{slot}") for slot in layers if not colours[slot]}
    for slot in filter(colours.get, layers):
        own = svg(f"monsters/{colours[slot]}/{slot}")
        drawings[slot] = recoloured(own, swaps(own, letters_of(paint, slot)))
    return stacked(drawings)


def stacked(drawings: Mapping[str, str]) -> str:
    """Join the drawings of parts, given by slot and from back to front, into one."""
    pieces = []
    for slot, svg in drawings.items():
        # A part is a window on the square. Opened wide again, it shows the part in its place.
        opened = re.sub(r' viewBox="[^"]*"', "", svg, count=1)
        # Two arms of one monster use the same ids, yet may be painted differently.
        pieces.append(re.sub(r'( id="|href="#|url\(#)', rf"\g<1>{slot}-", opened))
    size = f'width="{SIDE}" height="{SIDE}" viewBox="0 0 {SIDE} {SIDE}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(pieces)}</svg>'


def flat(svg: str) -> str:
    """Reduce a drawing to its areas, with no lines, shading or soft edges."""
    svg = re.sub(r' stroke="[^"]*"', ' stroke="none"', svg)
    svg = re.sub(r'class="(shade|ink)"|stroke-width="0"', 'display="none"', svg)
    return svg.replace("<svg ", '<svg shape-rendering="crispEdges" ', 1)


def uncoloured(svg: str) -> str:
    return re.sub(r"<[^>]+>", lambda tag: _uncoloured_tag(tag[0]), svg)


def _uncoloured_tag(tag: str) -> str:
    fill = "#000" if 'class="ink"' in tag else "#fff"
    tag = re.sub(r' fill="(?!none)[^"]*"', f' fill="{fill}"', tag)
    tag = re.sub(r' stroke="(?!none)[^"]*"', ' stroke="#000"', tag)
    tag = re.sub(r'(?<= stroke-width=")[\d.]+', lambda n: f"{float(n[0]) * LINE_WEIGHT:g}", tag)
    return tag.replace('class="shade"', 'display="none"')
