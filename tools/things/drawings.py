"""Makes each thing's drawing stand alone, crops it to its ink and measures its outline."""

import re
import xml.etree.ElementTree as ET
from io import BytesIO
from typing import Any

from PIL import Image
from resvg_py import svg_to_bytes

from tools.art import IMG, SVG, borrowed, drawing, resolved, to_text
from tools.layers import standing_alone
from tools.things.entries import Entry

PIXELS = 240
STRIPS = 24
SOLE = 90
"""Ink this far down, in percent, is what a thing stands on."""


def cut_out(entry: Entry) -> tuple[str, dict[str, Any]]:
    """Return a thing's SVG, and its `pictures.towers.things.Shape` as JSON."""
    source = _source(entry)
    left, top, width, height = map(float, source.attrib["viewBox"].split())
    x, y, side = left + width / 2, top + height / 2, 1.5 * max(width, height)
    picture = ET.Element(source.tag, source.attrib)
    turned = {"transform": f"rotate({entry.turn} {x} {y})"} if entry.turn else {}
    ET.SubElement(picture, f"{{{SVG}}}g", turned).extend(source)
    picture.set("viewBox", f"{x - side / 2} {y - side / 2} {side} {side}")
    png = bytes(svg_to_bytes(to_text(picture), width=PIXELS, skip_system_fonts=True))
    ink = Image.open(BytesIO(png)).getchannel("A")
    edges = ink.getbbox()
    assert edges, f"{entry.id} draws nothing"
    ink, unit = ink.crop(edges), side / PIXELS
    corner = (x - side / 2 + edges[0] * unit, y - side / 2 + edges[1] * unit)
    box = (*corner, ink.width * unit, ink.height * unit)
    picture.set("viewBox", " ".join(f"{number:.1f}" for number in box))
    return _with_own_ids(to_text(picture), entry.id), _shape(entry, ink)


def _source(entry: Entry) -> ET.Element:
    if not entry.art:
        return borrowed("noto", entry.emoji)
    if not entry.art.startswith("scenes/"):
        return resolved(IMG / f"{entry.art}.svg")
    name = "/".join(entry.art.split("/")[:2])
    picture = drawing(name)[entry.art]
    # Of a whole scene, this leaves all but the backdrop and the shadows.
    marks = {"data-part", "data-piece", "data-with"}
    layers = [layer for layer in picture if marks & layer.attrib.keys()]
    alone = standing_alone(layers, resolved(IMG / f"{name}.svg"))
    alone.set("viewBox", picture.attrib["viewBox"])
    return alone


def _with_own_ids(text: str, name: str) -> str:
    """Rename a drawing's ids, so that any things can share one SVG."""
    return re.sub(r'( id="|href="#|url\(#)', rf"\1{name}_", text)


def _shape(entry: Entry, ink: Image.Image) -> dict[str, Any]:
    strips = ink.resize((STRIPS, 100), Image.Resampling.BOX).point(lambda alpha: 255 * (alpha > 90))
    boxes = (strips.crop((strip, 0, strip + 1, 100)).getbbox() for strip in range(STRIPS))
    columns = [box and (box[1], box[3]) for box in boxes]
    sole = [strip for strip, column in enumerate(columns) if column and column[1] >= SOLE]
    foot = round(50 * (sole[0] + sole[-1] + 1) / STRIPS) if sole else 50
    seat, depth = entry.seat if isinstance(entry.seat, list) else (entry.seat, None)
    return {
        "aspect": round(ink.width / ink.height, 3),
        "columns": columns,
        # Halfway between the sole and the middle, a lopsided thing still looks balanced.
        "foot": (foot + 50) // 2 if entry.foot is None else entry.foot,
        "seat": seat,
        "seat_depth": depth,
    }
