"""Contact sheets of random towers, of every thing in each of its roles, and of towers' acts."""

import json
from collections.abc import Mapping, Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw
from resvg_py import svg_to_bytes

from pictures.towers.art import tower_art
from pictures.towers.dealing import deal_towers
from pictures.towers.things import ROLES, Role, Thing, Things, read_things
from pictures.towers.tower import Tower
from tools import act_sheets
from tools.art import drawing, to_text
from tools.things import library

RANDOM_TOWERS = 200
COLUMNS, ROWS = 10, 7
CELL_PIXELS = 190
LABEL_PIXELS = 14


def run(folder: Path) -> None:
    built = library.files()
    things = read_things(json.loads(built[library.THINGS]))
    drawings = json.loads(built[library.ART])
    dealt = [deal_towers(things.values(), 1, seed)[0] for seed in range(RANDOM_TOWERS)]
    sets = {"towers": [(" / ".join(thing.id for thing in tower), tower) for tower in dealt]}
    for role in ROLES:
        suited = (thing for thing in things.values() if thing.suits(role))
        sets[f"things-{role}"] = [(each.id, _showing(each, role, things)) for each in suited]
    for name, cells in sets.items():
        for number, first in enumerate(range(0, len(cells), COLUMNS * ROWS), 1):
            path = folder / f"{name}-{number}.png"
            _sheet(cells[first : first + COLUMNS * ROWS], drawings).save(path)
            print(path)
    acting = dealt[: act_sheets.STRIPS_A_SHEET]
    art = {name: to_text(puff) for name, puff in drawing("puffs").items()}
    for tower in acting:
        art |= tower_art(tower, drawings.__getitem__)
    path = folder / "tower-acts.png"
    path.write_bytes(act_sheets.sheet(art, [f"acts/{tower.id}" for tower in acting]))
    print(path)


def _showing(thing: Thing, role: Role, things: Things) -> Tower:
    """Put a thing in one place of a plain tower, so that any fault is the thing's own."""
    plain = {"top": things["apple"], "middle": things["frog"], "base": things["bus"]}
    return Tower(**plain | {role: thing})


def _sheet(cells: Sequence[tuple[str, Tower]], drawings: Mapping[str, str]) -> Image.Image:
    width, height = CELL_PIXELS + 4, CELL_PIXELS + LABEL_PIXELS
    sheet = Image.new("RGB", (width * COLUMNS, height * -(-len(cells) // COLUMNS)), "white")
    for number, (label, tower) in enumerate(cells):
        card = tower_art(tower, drawings.__getitem__)[f"scenes/{tower.id}"]
        png = bytes(svg_to_bytes(card, width=CELL_PIXELS, skip_system_fonts=True))
        x, y = width * (number % COLUMNS), height * (number // COLUMNS)
        sheet.paste(Image.open(BytesIO(png)), (x, y))
        ImageDraw.Draw(sheet).text((x, y + CELL_PIXELS), label, fill="black")
    return sheet
