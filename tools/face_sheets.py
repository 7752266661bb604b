"""A contact sheet of every monster's head in every mood, layered as the page layers it."""

from base64 import b64encode
from pathlib import Path

from resvg_py import svg_to_bytes

from monsters import faces
from monsters.parts import ALL_COLOURS, WILD
from tools.art import SVG, drawing, to_text

HEADS = (*ALL_COLOURS, WILD)
LEFT, WIDTH, HEIGHT = 50, 300, 220
"""The stretch of a monster's square that holds any head."""


def run(folder: Path) -> None:
    cells = (
        f'<g transform="translate({column * WIDTH - LEFT} {row * HEIGHT})">{face(colour, mood)}</g>'
        for row, colour in enumerate(HEADS)
        for column, mood in enumerate(faces.MOODS)
    )
    size = f"{WIDTH * len(faces.MOODS)} {HEIGHT * len(HEADS)}"
    sheet = f'<svg xmlns="{SVG}" viewBox="0 0 {size}">{"".join(cells)}</svg>'
    path = folder / "faces.png"
    path.write_bytes(bytes(svg_to_bytes(sheet, background="white", skip_system_fonts=True)))
    print(path)


def face(colour: str, mood: str) -> str:
    """SVG elements that draw a head in its place in the monster's square."""
    pupils = (_layer(name, faces.pupil_size(mood)) for name in faces.pupils(colour))
    return _layer(f"monsters/{colour}/head") + "".join(pupils) + _layer(faces.layer(colour, mood))


def _layer(name: str, size: float = 1) -> str:
    picture = drawing(name.rpartition("/")[0])[name]
    x, y, width, height = map(float, picture.attrib["viewBox"].split())
    x, y = x + width * (1 - size) / 2, y + height * (1 - size) / 2
    address = (
        "data:image/svg+xml;base64," + b64encode(faces.bare(to_text(picture)).encode()).decode()
    )
    return (
        f'<image href="{address}" x="{x}" y="{y}" width="{width * size}" height="{height * size}"/>'
    )
