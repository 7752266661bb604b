"""A monster is coloured in, and keeps its paint."""

import io
import json
from random import Random

import pytest
from PIL import Image
from resvg_py import svg_to_bytes

from engine.records import Unreadable, dump, parse
from monsters import faces, paint
from monsters.album import Album, Kept, read_album
from monsters.paint import BLANK
from monsters.parts import ALL_COLOURS, BACK_TO_FRONT, SLOTS, WILD
from tests.samples import SAMPLES
from tools import art
from toys.workshop import drawing
from toys.workshop.sheet import Sheet, Spot

SAMPLE = (SAMPLES / "gallery-v2.json").read_text("utf-8")
AREAS = SAMPLES / "paint-areas.txt"
FAMILIES = (*ALL_COLOURS, WILD)
BLUE = ("blue",) * 6
RED = (0xFF, 0x5A, 0x52)


def svg(name):
    return art.to_text(art.drawing(name.rpartition("/")[0])[name])


def rendered(text):
    png = svg_to_bytes(text, background="#000", skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


def count(picture, colour):
    return {each: n for n, each in picture.getcolors(10**6)}.get(colour, 0)


def test_the_areas_keep_their_order_as_stored_paint_depends_on_it():
    names = [f"monsters/{colour}/{slot}" for colour in FAMILIES for slot in SLOTS]
    lines = [" ".join([name, *(area.colour for area in paint.areas(svg(name)))]) for name in names]
    assert lines == AREAS.read_text("utf-8").splitlines()


@pytest.mark.parametrize("colour", FAMILIES)
def test_every_area_that_shows_is_on_the_map_and_takes_the_crayon_there(colour):
    sheet = Sheet((colour,) * 6, "", svg)
    area_map = rendered(sheet.map())
    codes = {code for n, code in area_map.getcolors(10**6) if n > 20 and code[2] == 0}
    hidden = set(sheet.spots) - {sheet.spot_of(red, green) for red, green, _blue in codes}
    # The body covers the first stripes of Rainbow's arms and legs.
    assert all(colour == WILD and "-" in spot.slot and spot.area < 2 for spot in hidden)

    assert not count(rendered(sheet.picture()), RED)
    for spot in sheet.spots:
        sheet.fill(spot, "r")
    assert paint.is_paint(sheet.paint)
    kept = rendered(drawing.whole((colour,) * 6, BACK_TO_FRONT, svg, sheet.paint))
    assert kept.tobytes() == rendered(sheet.picture()).tobytes()
    assert count(kept, RED) > 25_000


def test_one_arm_is_coloured_without_the_other_and_undo_goes_back_step_by_step():
    sheet = Sheet(BLUE, "", svg)
    sheet.fill(Spot("left-arm", 1), "r")
    picture = rendered(sheet.picture())
    assert count(picture.crop((0, 0, 200, 400)), RED) == count(picture, RED) > 0

    first = sheet.paint
    sheet.fill(Spot("left-arm", 1), "r")  # This changes nothing, so there is nothing to undo.
    sheet.fill(Spot("left-arm", 1), BLANK)
    assert sheet.paint == ""
    sheet.undo()
    assert sheet.paint == first
    sheet.undo()
    assert (sheet.paint, sheet.can_undo) == ("", False)


@pytest.mark.parametrize("colour", FAMILIES)
def test_a_blink_takes_the_colour_of_a_painted_head(colour):
    swapped = paint.swaps(svg(f"monsters/{colour}/head"), "r" * paint.MOST_AREAS)
    assert count(rendered(paint.recoloured(svg(faces.layer(colour, "blink")), swapped)), RED) > 500


def test_a_version_2_gallery_opens_and_is_written_back_the_same():
    assert json.loads(dump(read_album(parse(SAMPLE)).record())) == json.loads(SAMPLE)


@pytest.mark.parametrize("value", ["r", "z,,,,,", "r" * 13 + ",,,,,", 'r,,,,,"/>', ",,,,,r\n", 3])
def test_damaged_paint_is_refused(value):
    record = parse(SAMPLE)
    record["monsters"][0]["paint"] = value
    with pytest.raises(Unreadable, match="“paint”"):
        read_album(record)


def test_a_backup_brings_paint_only_to_a_monster_that_has_none():
    def album(*paints):
        return Album({str(n): Kept(str(n), BLUE, "Bob", each) for n, each in enumerate(paints)})

    here = album("", "r,,,,,", "g,,,,,")
    here = here.joined(album("b,,,,,", "b,,,,,", ""))
    assert here == album("b,,,,,", "r,,,,,", "g,,,,,")


def test_forty_galleries_of_two_hundred_painted_monsters_fit_in_a_browsers_storage():
    chance, album = Random(0), Album()
    sheets = {colour: Sheet((colour,) * 6, "", svg) for colour in FAMILIES}
    for sheet in sheets.values():
        sheet.fill(sheet.spots[0], "r")
    for _monster in range(200):
        colour = chance.choice(FAMILIES)
        parts = (colour,) * 6
        monster_id = "/".join((f"{chance.getrandbits(32)}.0", *parts))
        album.add(Kept(monster_id, parts, "Sprinklewhiskers", sheets[colour].paint))
    # The smallest quota is 5 MB at two bytes a letter, and other records need room too.
    assert 40 * len(dump(album.record())) < 1_800_000
