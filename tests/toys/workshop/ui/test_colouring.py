"""Colouring a kept monster in."""

import io
import json
from urllib.parse import unquote

import pytest
from PIL import Image

from tablet import icon

BLOOP = {"id": "a", "parts": ["blue"] * 6, "name": "Bob"}
RED = "#ff5a52"
FOREHEAD, LEFT_FLIPPER, CORNER = (200, 88), (115, 368), (8, 390)


@pytest.fixture
def easel(tablet):
    tablet.store("gallery", json.dumps({"version": 1, "monsters": [BLOOP], "deleted": []}))
    tablet.go_home()
    tablet.choose("Monster workshop")
    tablet.choose("Monster gallery")
    tablet.tap(".portrait", icon("palette"))
    tablet.reaches("painting")
    return tablet


def paint(tablet):
    return json.loads(tablet.stored("gallery"))["monsters"][0].get("paint", "")


def dab(tablet, point):
    """Touches a point of the monster's square of 400."""
    box = tablet.page.locator(".paper").bounding_box()
    x, y = (box[side] + at * box["width"] / 400 for side, at in zip("xy", point, strict=True))
    tablet.touch("touchStart", {"x": x, "y": y})
    tablet.touch("touchEnd")


def drawing_in(tablet, selector):
    return unquote(tablet.page.locator(selector).first.get_attribute("src"))


@pytest.mark.journey
def test_a_tap_fills_the_area_under_it_and_undo_takes_it_back(easel):
    dab(easel, CORNER)
    assert paint(easel) == ""
    dab(easel, FOREHEAD)
    easel.choose("Green")
    dab(easel, LEFT_FLIPPER)
    assert paint(easel) == "wrwwww,wwwww,www,www,wgw,www"

    easel.choose("Eraser")
    dab(easel, FOREHEAD)
    assert paint(easel) == "wwwwww,wwwww,www,www,wgw,www"
    easel.choose("Undo", "Undo")
    assert paint(easel) == "wrwwww,wwwww,www,www,www,www"


def test_the_keyboard_marks_an_area_and_fills_it(easel):
    easel.page.get_by_role("button", name="Yellow", exact=True).press("Enter")
    easel.page.get_by_role("button", name="Bloop’s body, area 2: White").focus()
    assert "stripes" in drawing_in(easel, ".paper img")
    easel.page.keyboard.press("Enter")
    assert paint(easel).split(",")[1] == "wywww"
    assert easel.count('[aria-label="Bloop’s body, area 2: Yellow"]:focus')


def test_the_monster_keeps_its_colours_wherever_it_appears(easel):
    dab(easel, FOREHEAD)
    easel.choose("Done")
    easel.until(".spotlight .creature")
    assert RED in drawing_in(easel, ".spotlight .blink")
    assert RED in drawing_in(easel, ".portrait [data-slot=head] img")

    easel.unlock_tools()
    with easel.page.expect_download() as download:
        easel.press("download-simple")
    picture = Image.open(io.BytesIO(download.value.path().read_bytes())).convert("RGB")
    assert picture.getpixel([80 + round(2.6 * at) for at in FOREHEAD]) == (0xFF, 0x5A, 0x52)

    easel.go_home()
    easel.until("[data-screen=home] .creature")
    assert RED in drawing_in(easel, "[data-screen=home] .creature [data-slot=head] img")


def test_the_eraser_rubs_out_one_area(easel):
    areas = easel.page.locator(".area")
    for number in (0, 1):
        areas.nth(number).dispatch_event("click")
    both = easel.value("gallery").monsters[BLOOP["id"]].paint
    easel.press("eraser")
    assert easel.value("gallery").monsters[BLOOP["id"]].paint == both
    areas.first.dispatch_event("click")
    assert easel.value("gallery").monsters[BLOOP["id"]].paint == "w" + both[1:]
