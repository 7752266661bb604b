"""Cuts a scene into the stacked layers that its act moves. See docs/developers/extending.md."""

import json
import re
import tomllib
import xml.etree.ElementTree as ET
from collections.abc import Iterator, Mapping
from io import BytesIO
from itertools import groupby
from typing import Any

from PIL import Image
from resvg_py import svg_to_bytes

from tools.art import IMG, SVG, ArtError, drawing, resolved, to_text

PIECE_SIZE = 100
"""A piece has only a joint, so its moves are sized as for a thing this large."""
SIDE = 400
GRID = 100
"""A layer is cropped to the cells that it touches, in a grid with this many across."""
_DEFS = f"{{{SVG}}}defs"

Role = dict[str, object]
"""Whose layer it is, as in `pictures.acts.script.Layer`. The backdrop has none."""


def bundle() -> dict[str, str]:
    """Every scene with its parts, layers, script and backdrop, and what goes with them, by name."""
    texts = {name: to_text(puff) for name, puff in drawing("puffs").items() if "/" in name}
    for room in "playroom", "bedroom":
        texts |= {name: to_text(each) for name, each in drawing(room).items()}
    for path in sorted((IMG / "scenes").glob("*.svg")):
        # The layers repeat the scene. Right beside it, compression removes nearly all of that.
        texts |= {name: to_text(each) for name, each in drawing(f"scenes/{path.stem}").items()}
        texts |= scene_layers(path.stem)
    return texts


def scene_layers(name: str) -> dict[str, str]:
    """Return a scene's script and layers by name.

    `acts/NAME` is the script as JSON, and `acts/NAME/0` and so on are the layers.
    """
    scene = resolved(IMG / f"scenes/{name}.svg")
    shapes = [shape for child in scene if child.tag != _DEFS for shape in _split(child, {})]
    texts, layers = {}, []
    for number, (role, run) in enumerate(groupby(shapes, key=lambda shape: shape[0])):
        source = f"acts/{name}/{number}"
        layer = standing_alone([element for _role, element in run], scene)
        cells = _cells_covered(layer, source)
        layer.set("viewBox", " ".join(str(cell * SIDE // GRID) for cell in cells))
        texts[source] = to_text(layer)
        layers.append({"source": source, "box": [cell / GRID for cell in cells]} | role)
    scenery = [
        element for role, element in shapes if not role and element.get("data-staging") is None
    ]
    texts[f"backdrops/{name}"] = to_text(standing_alone(scenery, scene))
    written = tomllib.loads((IMG / f"scenes/{name}.toml").read_text(encoding="utf-8"))
    script = written | {"actors": _actors(scene), "layers": layers}
    return texts | {f"acts/{name}": json.dumps(script, separators=(",", ":"))}


def _split(element: ET.Element, outer: Role) -> Iterator[tuple[Role, ET.Element]]:
    """Yield an element's shapes with the role of each.

    A group with a piece inside comes apart, and each child keeps the group's attributes.
    """
    role, marks = dict(outer), element.attrib
    if part := marks.get("data-part") or marks.get("data-with") or marks.get("data-shadow"):
        role["part"] = part
    if "data-shadow" in marks:
        role["is_shadow"] = True
    if "data-piece" in marks:
        role["piece"] = marks["data-piece"]
    if element.find(".//*[@data-piece]") is None:
        yield role, element
        return
    shapes = [shape for child in element for shape in _split(child, role)]
    for inner, run in groupby(shapes, key=lambda shape: shape[0]):
        group = ET.Element(element.tag, {key: marks[key] for key in marks if key != "id"})
        group.extend(child for _role, child in run)
        yield inner, group


def standing_alone(elements: list[ET.Element], scene: ET.Element) -> ET.Element:
    """Return these elements as a drawing, with all that they refer to elsewhere in the scene."""
    layer = ET.Element(scene.tag, scene.attrib)
    layer.extend(elements)
    by_id = _by_id(scene)
    while missing := set(re.findall(r'(?:href="|url\()#([\w-]+)', to_text(layer))) - set(
        _by_id(layer)
    ):
        ET.SubElement(layer, _DEFS).extend(by_id[key] for key in sorted(missing))
    return layer


def _cells_covered(layer: ET.Element, name: str) -> tuple[int, int, int, int]:
    """Return the left, top, width and height of the grid cells that a layer covers.

    A browser pays for every pixel of a layer, even a clear one.
    """
    png = bytes(svg_to_bytes(to_text(layer), width=GRID, skip_system_fonts=True))
    if (edges := Image.open(BytesIO(png)).getbbox()) is None:
        raise ArtError(f"The layer {name} draws nothing inside its scene.")
    left, top = (max(0, edge - 1) for edge in edges[:2])
    right, bottom = (min(GRID, edge + 1) for edge in edges[2:])
    return left, top, right - left, bottom - top


def _by_id(picture: ET.Element) -> Mapping[str, ET.Element]:
    return {element.attrib["id"]: element for element in picture.iterfind(".//*[@id]")}


def _actors(scene: ET.Element) -> dict[str, Any]:
    actors: dict[str, Any] = {}
    for part in scene.iterfind("*[@data-box]"):
        actors[part.attrib["data-part"]] = {"box": _numbers(part.attrib["data-box"])}
    for piece in scene.iterfind(".//*[@data-joint]"):
        corner = [number - PIECE_SIZE // 2 for number in _numbers(piece.attrib["data-joint"])]
        actors[piece.attrib["data-piece"]] = {
            "box": [*corner, PIECE_SIZE, PIECE_SIZE],
            "hinged": True,
            "hidden": "data-extra" in piece.attrib,
        }
    return actors


def _numbers(text: str) -> list[int]:
    return [int(number) for number in text.split()]
