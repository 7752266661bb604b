"""A whole monster as one SVG, in colour or as lines to colour in."""

import re
from collections.abc import Callable

from games.make_a_monster.cards import SLOTS
from games.make_a_monster.gallery.album import Parts

SIDE = 400
"""Of the square that all the monsters are drawn in."""
LINE_WEIGHT = 0.6
"""The screen's bold lines would leave little room for crayons at the size of a page."""


def whole(parts: Parts, layers: tuple[str, ...], svg: Callable[[str], str]) -> str:
    """`layers` are the slots from back to front, and `svg` gives a drawing by its name."""
    colours = dict(zip(SLOTS, parts, strict=True))
    # A part is a window on the square. Opened wide again, it shows the part in its place.
    pieces = (
        re.sub(r' viewBox="[^"]*"', "", svg(f"monsters/{colours[slot]}/{slot}"), count=1)
        for slot in layers
    )
    size = f'width="{SIDE}" height="{SIDE}" viewBox="0 0 {SIDE} {SIDE}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(pieces)}</svg>'


def uncoloured(svg: str) -> str:
    return re.sub(r"<[^>]+>", lambda tag: _uncoloured_tag(tag[0]), svg)


def _uncoloured_tag(tag: str) -> str:
    fill = "#000" if 'class="ink"' in tag else "#fff"
    tag = re.sub(r' fill="(?!none)[^"]*"', f' fill="{fill}"', tag)
    tag = re.sub(r' stroke="(?!none)[^"]*"', ' stroke="#000"', tag)
    tag = re.sub(r'(?<= stroke-width=")[\d.]+', lambda n: f"{float(n[0]) * LINE_WEIGHT:g}", tag)
    return tag.replace('class="shade"', 'display="none"')
