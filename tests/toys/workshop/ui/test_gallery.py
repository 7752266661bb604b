"""The monster gallery and its workshop."""

import json
import re
from math import prod

import pytest
from PIL import Image

from engine.records import dump
from engine.seats import LONGEST_NAME
from monsters.album import Album, Kept
from monsters.parts import SLOTS
from positions import short_race
from tablet import MONSTER, PHONE, TABLET, icon, near_the_end, voice
from tests.samples import SAMPLES

SAMPLE = (SAMPLES / "gallery-v1.json").read_text("utf-8")
TYPED = "Señor <b>Zoë</b> 👾"
WOBBLESOCKS = '.portrait[aria-label="Wobblesocks"]'
NAMED = ".dancer .name:not(:empty)"
SCROLL = "(wall, share) => { wall.scrollTop = share * wall.scrollHeight }"
CLOSED = "body:not(:has(dialog))"


@pytest.fixture
def tablet(tablet):
    """Without a graphics card, drawing monsters that fidget is most of these tests' work."""
    tablet.page.emulate_media(reduced_motion="reduce")
    return tablet


def kept(tablet):
    return json.loads(tablet.stored("gallery") or '{"monsters": []}')["monsters"]


def names(tablet):
    return [monster["name"] for monster in kept(tablet)]


def visit_gallery(tablet, stored=None):
    if stored:
        tablet.store("gallery", stored)
    tablet.go_home()
    tablet.choose("Monster workshop")
    tablet.choose("Monster gallery")
    tablet.reaches("gallery")


def visit_workshop(tablet):
    tablet.go_home()
    tablet.choose("Monster workshop", "Start over")


def name_field(tablet):
    tablet.unlock_tools()
    tablet.press("pencil-simple")
    tablet.until(".renaming")
    return tablet.page.get_by_label("Name", exact=True)


def delete(tablet, portrait):
    tablet.tap(portrait)
    tablet.unlock_tools()
    tablet.tap(icon("trash"), ".question .main")
    tablet.until(CLOSED)


def test_each_finished_monster_is_kept_once_and_a_deleted_one_stays_away(tablet):
    tablet.resume(near_the_end(short_race(pace="instant")))
    assert not kept(tablet)
    save = tablet.play(MONSTER)
    [winner] = save.match.winners
    [first] = kept(tablet)
    assert first["parts"] == [piece.colour for piece in save.match.view(0).monsters[winner]]

    tablet.launch()
    tablet.reaches("result")
    assert kept(tablet) == [first]

    visit_gallery(tablet)
    delete(tablet, ".portrait")
    tablet.until(".invitation")
    tablet.resume(near_the_end(save.with_options(play_on=True)))
    tablet.play(MONSTER)
    assert kept(tablet) == []


def test_an_empty_gallery_leads_to_both_ways_of_making_a_monster(tablet):
    visit_gallery(tablet)
    tablet.tap(".way-in:has(.monster)")
    tablet.reaches("workshop")
    tablet.press("images")
    tablet.tap(".way-in:has(.card)")
    tablet.reaches("table")


def test_a_tapped_monster_dances_and_says_its_name(tablet):
    visit_gallery(tablet, SAMPLE)
    assert tablet.text(".portrait") == f"{TYPED} Wobblesocks"
    tablet.install_voices(voice("en-GB"))
    tablet.tap(WOBBLESOCKS)
    assert tablet.count("dialog .monster.dancing")
    tablet.until("dialog .monster:not(.dancing)")
    tablet.choose("Dance!")
    assert tablet.count("dialog .monster.dancing")
    assert [line["text"] for line in tablet.said] == ["Wobblesocks"] * 2


def test_a_name_is_typed_or_rolled_and_never_left_blank(tablet):
    visit_gallery(tablet, SAMPLE)
    tablet.tap(WOBBLESOCKS, icon("dice-five"))
    rolled = tablet.text(".spotlight .name")
    assert names(tablet) == [rolled, TYPED] != ["Wobblesocks", TYPED]

    field = name_field(tablet)
    field.fill("W")
    field.fill("")
    assert names(tablet) == [rolled, TYPED]
    field.fill("<i>Bob")
    tablet.page.keyboard.press("Escape")
    tablet.tap(".spotlight .close")
    tablet.until('.portrait[aria-label="<i>Bob"]')
    assert tablet.text(".portrait") == f"{TYPED} <i>Bob"


def test_no_button_changes_a_typed_name_or_leaves_the_app_without_the_gate(tablet):
    visit_gallery(tablet, SAMPLE)
    tablet.tap(".portrait")
    assert not tablet.page.locator(".spotlight :is(input, .die)").is_visible()
    tablet.press("lock-simple")
    tablet.until("dialog.gate")
    tablet.page.keyboard.type("asdf\n")
    tablet.tap(".gate .close")
    assert tablet.count(".spotlight .icon-lock-simple") == 1 and not tablet.count(".tile")
    assert tablet.count("dialog") == tablet.count("[data-screen=gallery] .spotlight") == 1
    assert tablet.stored("gallery") == SAMPLE


def test_the_die_spares_a_name_that_was_typed_in_another_tab(tablet):
    visit_gallery(tablet, SAMPLE)
    tablet.tap(WOBBLESOCKS)
    tablet.store("gallery", SAMPLE.replace("Wobblesocks", "Bob"))
    tablet.press("dice-five")
    assert names(tablet) == ["Bob", TYPED]


def test_deleting_takes_a_grown_up(tablet):
    visit_gallery(tablet, SAMPLE)
    tablet.tap(WOBBLESOCKS, icon("lock-simple"), ".gate .close", ".spotlight .close")
    tablet.until(CLOSED)
    assert len(kept(tablet)) == 2
    delete(tablet, WOBBLESOCKS)
    assert names(tablet) == [TYPED] == [tablet.text(".portrait")]


def test_a_change_keeps_what_another_tab_has_added(tablet):
    visit_gallery(tablet, SAMPLE)
    tablet.tap(WOBBLESOCKS)
    tablet.store("gallery", SAMPLE.replace("Señor", "Señora"))
    name_field(tablet).fill("Bob")
    assert names(tablet) == ["Bob", "Señora <b>Zoë</b> 👾"]


def test_a_damaged_gallery_is_set_aside_whole(tablet):
    damaged = SAMPLE.replace('"wild"', '"plaid"')
    visit_gallery(tablet, damaged)
    assert "Monster gallery: this could not be opened" in tablet.text(".notice")
    assert damaged in tablet.page.evaluate("Object.values(localStorage)")


def test_a_wall_of_a_thousand_holds_few_frames_wherever_it_is_scrolled(tablet):
    album = Album({str(n): Kept(str(n), ("blue",) * 6, str(n)) for n in range(1000)})
    visit_gallery(tablet, dump(album.record()))
    for share, number in ((0, 999), (1, 0), (0.5, 500)):
        tablet.page.eval_on_selector(".wall", SCROLL, share)
        tablet.until(f'.portrait[aria-label="{number}"]')
        hung = [int(name) for name in tablet.text(".portrait").split()]
        assert hung == list(range(hung[0], hung[-1] - 1, -1))
        assert len(hung) < 40

    tablet.tap('.portrait[aria-label="500"]', icon("palette"))
    tablet.reaches("painting")
    tablet.press("arrow-fat-left")
    tablet.tap('.spotlight[aria-label="500"] .close')
    tablet.until('.portrait[aria-label="500"]:focus')


def test_the_tab_key_walks_the_wall_past_the_frames_that_were_hung_first(tablet):
    album = Album({str(n): Kept(str(n), ("blue",) * 6, str(n)) for n in range(100)})
    visit_gallery(tablet, dump(album.record()))
    tablet.page.focus(".portrait")
    steps = tablet.count(".portrait") + 1
    for _step in range(steps):
        tablet.page.keyboard.press("Tab")
        tablet.next_frame()
    assert tablet.text(".portrait:focus") == str(99 - steps)


def test_a_backup_brings_back_a_deleted_monster_if_a_grown_up_takes_its_side(tablet, tmp_path):
    visit_gallery(tablet, SAMPLE)
    tablet.go_home()
    tablet.visit_grown_ups()
    with tablet.page.expect_download() as download:
        tablet.tap("button:has(.icon-download-simple)")
    download.value.save_as(backup := tmp_path / "backup.json")

    visit_gallery(tablet)
    delete(tablet, WOBBLESOCKS)
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.page.set_input_files("input[type=file]", backup)
    tablet.until("dialog.arrival")
    assert "Stays as it is here" in tablet.text("dialog") and names(tablet) == [TYPED]
    tablet.tap("dialog [role=switch]")
    tablet.until("dialog [aria-checked=true]")
    tablet.tap("dialog .main")
    tablet.until(".notice")
    assert names(tablet) == [TYPED, "Wobblesocks"]


def use_behind_the_gate(page, tool):
    page.wait_for_selector(".spotlight")
    if not page.locator(".spotlight .tile").count():
        page.locator(".spotlight .row button").press("Enter")
        factors = re.findall(r"\d+", page.text_content(".gate .sum"))
        page.fill(".gate input", str(prod(map(int, factors))))
        page.keyboard.press("Enter")
    page.get_by_role("button", name=tool).press("Enter")


def assert_saves_a_green_monster(page):
    parts = (f"Snap’s {slot.replace('-', ' ')}" for slot in SLOTS)
    for label in ("Monster workshop", "Start over", *parts):
        page.get_by_role("button", name=label, exact=True).last.press("Enter")
    page.press(".levers .main[aria-disabled=false]", "Enter")
    page.wait_for_selector(NAMED)
    page.press(".workshop .header button:has(.icon-images)", "Enter")
    page.press(".portrait", "Enter")
    use_behind_the_gate(page, "Rename")
    page.get_by_label("Name", exact=True).fill("Zoë")
    page.keyboard.press("Enter")
    page.wait_for_selector("dialog.renaming", state="detached")  # It holds the focus until then.
    with page.expect_download() as download:
        use_behind_the_gate(page, "Save as a picture")

    assert download.value.suggested_filename == "Zoë.png"
    picture = Image.open(download.value.path())
    assert (picture.format, picture.size) == ("PNG", (1200, 1400))
    small = picture.convert("RGB").resize((60, 70))
    green = sum(count for count, (r, g, b) in small.getcolors(4200) if g > max(r, b) + 60)
    assert green > 300


@pytest.mark.journey
def test_a_monster_is_built_and_saved_as_a_png_by_keyboard(tablet):
    tablet.go_home()
    assert_saves_a_green_monster(tablet.page)


@pytest.mark.slow
def test_the_single_file_saves_a_png(new_page, site):
    single_file = (site / "piece-by-piece.html").as_uri()
    page = new_page(base_url=single_file)
    page.goto(single_file)
    page.wait_for_selector("[data-screen=home]")
    assert_saves_a_green_monster(page)


def test_the_workshop_keeps_a_monster_only_when_whole_and_only_once(tablet):
    visit_workshop(tablet)
    assert tablet.count(".spare") == 30
    tablet.choose("Lulu’s head", "Bloop’s head", "Snap’s body")
    tablet.press("heart")
    assert not kept(tablet)

    tablet.choose("Fuzz’s left arm", "Lulu’s right arm", "Ziggy’s left leg", "Ziggy’s right leg")
    tablet.until(".monster.dancing")
    assert "Bloop’s head" in tablet.page.locator(".dancer .monster").get_attribute("aria-label")
    tablet.press("heart", "heart")
    tablet.until(NAMED)
    [monster] = kept(tablet)
    assert monster["parts"] == ["blue", "green", "orange", "pink", "purple", "purple"]

    tablet.press("dice-five")
    tablet.until(".dancer .name:empty")
    tablet.press("heart")
    tablet.until(NAMED)
    tablet.press("images")
    surprise = kept(tablet)[1]
    assert all(map(str.__ne__, surprise["parts"], monster["parts"]))
    assert tablet.text(".portrait") == f"{surprise['name']} {monster['name']}"
    tablet.tap(".vacancy")
    assert tablet.count(".dancer .filled") == len(SLOTS)


def test_leaving_the_workshop_with_parts_in_the_air_is_harmless(tablet):
    visit_workshop(tablet)
    tablet.page.emulate_media(reduced_motion="no-preference")
    tablet.next_frame()
    tablet.press("dice-five")
    tablet.until(".flyer")
    tablet.press("arrow-fat-left")
    tablet.wait(0.9)
    assert tablet.screen == "home"
    assert not tablet.count(".flyer, .burst")
    tablet.choose("Monster workshop")
    assert tablet.count(".dancer .filled") == len(SLOTS)


@pytest.mark.parametrize("size", [TABLET, TABLET[::-1], PHONE, PHONE[::-1], (320, 400)])
def test_the_workshop_fits_the_screen(tablet, size):
    tablet.resize(size)
    visit_workshop(tablet)
    boxes = tablet.page.eval_on_selector_all(
        ".workshop button:not(.tickle, [hidden])",
        "all => all.map((each) => each.getBoundingClientRect().toJSON())",
    )
    assert len(boxes) > 30
    for box in boxes:
        assert min(box["width"], box["height"]) >= 44
        assert 0 <= box["left"] < box["right"] <= size[0]
        assert 0 <= box["top"] < box["bottom"] <= size[1]


def test_the_longest_name_leaves_the_workshops_monster_its_room(tablet):
    visit_workshop(tablet)
    tablet.press("dice-five")
    tablet.wait(2)
    tablet.press("heart")
    album, name = tablet.value("gallery"), "W" * LONGEST_NAME
    album.rename(next(iter(album.monsters)), name, 1)
    tablet.keep(album)
    tablet.press("heart")
    assert tablet.text(NAMED) == name
    for size in TABLET, PHONE, PHONE[::-1], (320, 400):
        tablet.resize(size)
        assert tablet.layout_problems() == []
