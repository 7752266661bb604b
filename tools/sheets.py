"""Contact sheets, for judging the art at a glance."""

import random
from base64 import b64encode
from pathlib import Path

from resvg_py import svg_to_bytes

from tools import act_sheets, face_sheets, tower_sheets
from tools.app_modules import app_module
from tools.art import SVG, drawing, to_text
from tools.assets import names_in

CELL_PIXELS = 300
MONSTERS = app_module("monsters.parts").ALL_COLOURS
BACK_TO_FRONT = ("left-leg", "right-leg", "left-arm", "right-arm", "body", "head")


def run(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    scenes = [_scene(name) for name in names_in("scenes")]
    monsters = [_random_monster() for _ in range(20)]
    for name, cells in (("scenes", scenes), ("monsters", monsters)):
        path = folder / f"{name}.png"
        path.write_bytes(_render(cells, columns=6 if cells is scenes else 5))
        print(path)
    face_sheets.run(folder)
    act_sheets.run(folder)
    tower_sheets.run(folder)


def _image(name: str, x: float, y: float, width: float, height: float) -> str:
    picture = drawing("/".join(name.split("/")[:2]))[name]
    # As separate images, drawings cannot clash over ids.
    address = f"data:image/svg+xml;base64,{b64encode(to_text(picture).encode()).decode()}"
    return f'<image href="{address}" x="{x}" y="{y}" width="{width}" height="{height}"/>'


def _scene(name: str) -> str:
    """Draw a whole scene with its parts beside it."""
    whole, *parts = drawing(name)
    beside = (_image(part, 304, 50 + 100 * row, 96, 96) for row, part in enumerate(parts))
    return _image(whole, 0, 50, 300, 300) + "".join(beside)


def _random_monster() -> str:
    images = []
    for part in BACK_TO_FRONT:
        monster = f"monsters/{random.choice(MONSTERS)}"
        name = f"{monster}/{part}"
        images.append(_image(name, *map(float, drawing(monster)[name].attrib["viewBox"].split())))
    return "".join(images)


def _render(cells: list[str], columns: int) -> bytes:
    """Render cells as one PNG, each in a square of 400."""
    rows = -(-len(cells) // columns)
    placed = "".join(
        f'<g transform="translate({420 * (n % columns)} {420 * (n // columns)})">{cell}</g>'
        for n, cell in enumerate(cells)
    )
    sheet = f'<svg xmlns="{SVG}" viewBox="-10 -10 {420 * columns} {420 * rows}">{placed}</svg>'
    return bytes(svg_to_bytes(sheet, width=CELL_PIXELS * columns, background="white"))
