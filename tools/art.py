"""Turns the drawings in img/ into self-contained SVGs, whole and cut into parts.

A drawing is plain SVG with three additions, described in docs/developers/extending.md:
`<use href="noto:bird">` and `<use href="art:monsters/blue/head">` borrow a picture,
`data-part` with `data-box` marks a part, and `data-extra` keeps a part out of the whole.
"""

import json
import re
import xml.etree.ElementTree as ET
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
IMG = ROOT / "img"
SVG = "http://www.w3.org/2000/svg"
PLACEMENT = ("x", "y", "width", "height")

ET.register_namespace("", SVG)


class ArtError(Exception):
    """A drawing cannot be built."""


@cache
def _icon_set(name: str) -> Any:
    return json.loads((ROOT / "node_modules/@iconify-json" / name / "icons.json").read_bytes())


def borrowed(icon_set: str, name: str) -> ET.Element:
    """One picture of an Iconify package."""
    icons = _icon_set(icon_set)
    if name not in icons["icons"]:
        raise ArtError(f"The {icon_set} set has no picture named {name!r}.")
    icon = icons["icons"][name]
    width, height = (icon.get(side, icons[side]) for side in ("width", "height"))
    return ET.fromstring(f'<svg xmlns="{SVG}" viewBox="0 0 {width} {height}">{icon["body"]}</svg>')


def resolved(path: Path) -> ET.Element:
    """An SVG file with every picture that it borrows copied in."""
    picture = ET.parse(path).getroot()
    for use in list(picture.iter(f"{{{SVG}}}use")):
        _embed(use)
    return picture


@cache
def drawing(name: str) -> dict[str, ET.Element]:
    """A drawing and its parts by name: `scenes/nest`, `scenes/nest/bird` and so on."""
    whole = resolved(IMG / f"{name}.svg")
    layers = list(whole)
    pieces = {name: whole}
    for layer in layers:
        if box := layer.get("data-box"):
            part = layer.attrib["data-part"]
            piece = pieces[f"{name}/{part}"] = ET.Element(whole.tag, whole.attrib, viewBox=box)
            piece.extend(
                each
                for each in layers
                if each.get("data-part") == part or each.tag == f"{{{SVG}}}defs"
            )
    whole[:] = [layer for layer in layers if layer.get("data-extra") is None]
    return pieces


def _embed(use: ET.Element) -> None:
    source, _, name = use.get("href", "").partition(":")
    if source == "noto":
        picture = borrowed(source, name)
    elif source == "art":
        picture = deepcopy(drawing("/".join(name.split("/")[:2]))[name])
    else:
        return
    # A nested <svg> takes no transform in Safari, so a group keeps the other attributes.
    use.tag = f"{{{SVG}}}g"
    del use.attrib["href"]
    picture.attrib.update({key: use.attrib.pop(key) for key in PLACEMENT if key in use.attrib})
    use.append(picture)


def to_text(picture: ET.Element) -> str:
    text = ET.tostring(picture, encoding="unicode")
    return re.sub(r"\s+", " ", re.sub(r' data-\w+="[^"]*"|(?<=>)\s+(?=<)', "", text))
