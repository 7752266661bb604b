"""Each child's own things: choosing, adding, moving and deleting a child."""

import io
import json
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

import positions
from studio import STORED
from tablet import MONSTER, PICK, TURN, Tablet, icon, on_home, stored_records
from tests.samples import SAMPLES


def become(tablet, number):
    tablet.tap(".greeting .who", f"dialog .child:nth-child({number})")
    tablet.until("body:not(:has(dialog))")
    tablet.wait(0.4)


def open_children(tablet):
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.press("users-three")
    tablet.reaches("children")


def give(tablet, name, content):
    file = {"name": name, "mimeType": "", "buffer": content}
    tablet.page.locator(".screen:not([hidden]) input[type=file]").first.set_input_files(file)


def monsters_of(tablet, *children):
    return [len(tablet.value("gallery", child.id).monsters) for child in children]


def test_looking_at_the_children_makes_none(tablet):
    tablet.have()
    open_children(tablet)
    assert (tablet.children, tablet.count("button.child")) == ((), 0)


def test_a_seat_is_chosen_by_face_and_a_guest_looks_like_no_child(tablet):
    mia, tom = tablet.enrol("Mia", "Tom")
    tablet.leave(MONSTER)
    tablet.tap(".joiner", "dialog .child.guest", ".joiner", "dialog .child", ".seat:last-child")
    tablet.press("x")
    tablet.until(".seats > :nth-child(3):last-child")
    tablet.until(f".seat:nth-child(3) [data-child='{tom.id}']")
    seats = tablet.value("setups").by_game[MONSTER].seats
    assert [seat.child for seat in seats] == [mia.id, "", tom.id]
    assert seats[1].is_person and seats[1].avatar not in (mia.avatar, tom.avatar)


def test_a_link_seats_the_child_and_only_children_are_shown_a_sticker(tablet):
    [mia] = tablet.enrol("Mia")
    tablet.start(PICK, seats="person,person,person,person", pictures=3)
    assert tablet.saved(PICK).children == {0: mia.id} and "Mia" in tablet.text(".name-tag")
    tablet.play_the_ending(PICK)
    assert tablet.count(".new-sticker") == len(tablet.value("stickers").stickers) == 1


def test_a_gallery_shows_whose_it_is_and_keeps_what_is_made_from_it(tablet):
    mia, tom = tablet.enrol("Mia", "Tom")
    save = positions.short_race("person,person,easy", play_on=True)
    tablet.finish(replace(save, seats=(mia.seat, tom.seat, save.seats[2])))
    assert monsters_of(tablet, mia, tom) == [1, 1]
    tablet.tap(".to-gallery", ".spotlight .close")
    owner = tablet.page.get_attribute(".gallery .header .avatar", "data-child")
    tablet.tap("button.vacancy", icon("dice-five"))
    tablet.wait(3)
    tablet.press("heart")
    assert monsters_of(tablet, mia, tom) == [1 + (child.id == owner) for child in (mia, tom)]


def test_deleting_a_child_in_their_own_game_leads_home(tablet):
    mia, tom = tablet.enrol("Mia", "Tom")
    tablet.resume(positions.pictures("large 0"))
    tablet.press("pause")
    tablet.visit_grown_ups()
    tablet.press("users-three")
    tablet.tap("button.child", icon("trash"), "dialog .main")
    for screen in ("children", "grown-ups"):
        tablet.reaches(screen)
        tablet.press("arrow-fat-left")
    tablet.reaches("home")
    assert tablet.stored(f"game:{PICK}", tom.id) is None
    assert mia.id not in json.dumps(stored_records(tablet.page))


def test_a_tab_whose_child_is_deleted_elsewhere_asks_who_is_playing(tablet):
    _mia, tom = tablet.enrol("Mia", "Tom")
    tablet.resume(positions.pictures("large 0"))
    other = Tablet(tablet.page.context.new_page()).launch("")
    open_children(other)
    other.tap("button.child", icon("trash"), "dialog .main")
    other.reaches("children")
    tablet.page.bring_to_front()
    tablet.page.wait_for_selector("dialog.who")
    assert tablet.screen == "home" and tablet.stored(f"game:{PICK}", tom.id) is None


@pytest.mark.journey
def test_siblings_keep_their_own_games_and_a_cover_still_takes_one_tap(tablet):
    mia, tom = tablet.enrol("Mia", "Tom")
    tablet.put(positions.monsters("", "draw", open_hands=True))
    mias_game = tablet.stored(f"game:{MONSTER}")
    tablet.go_home()
    become(tablet, 2)
    tablet.tap(on_home(MONSTER, ".cover"))
    tablet.until(TURN)
    assert tablet.saved(MONSTER).children == {0: tom.id}
    assert tablet.stored(f"game:{MONSTER}", mia.id) == mias_game
    tablet.launch().until(TURN)
    assert "Tom" in tablet.text(".name-tag")


def test_a_child_moves_to_another_device_with_all_that_is_theirs_and_can_be_deleted(tablet):
    tablet.enrol("Mia")
    sample = json.loads((SAMPLES / "child-v2.json").read_bytes())
    open_children(tablet)
    assert tablet.bring_in(SAMPLES / "child-v2.json") == "Zoë 🦄 is on this device now."
    tablet.tap("button.child:nth-child(2)")
    tablet.until(".child .recorded-name .icon-speaker-high")
    tablet.tap(".child .pill:has(.icon-x)")
    tablet.until(".child .sheet:not(:has(.pill .icon-x)) .child-head")
    Image.new("RGB", (300, 200), "teal").save(photo := io.BytesIO(), "PNG")
    give(tablet, "zoe.png", photo.getvalue())
    tablet.until(".child .pill:has(.icon-x)")
    face = tablet.page.locator(".child-head .avatar")
    assert "image/jpeg" in face.evaluate("(e) => getComputedStyle(e).backgroundImage")
    with tablet.page.expect_download() as download:
        tablet.press("share-network")
    file = Path(download.value.path()).read_bytes()
    [saved], [given] = json.loads(file)["children"], sample["children"]
    assert saved["records"].pop("photo") != given["records"].pop("photo")
    assert saved == given and b"Mia" not in file

    tablet.press("trash")
    tablet.until("dialog.question")
    assert all(lost in tablet.text("dialog p") for lost in ("Zoë", "monsters", "recorded name"))
    tablet.tap("dialog .main")
    tablet.reaches("children")
    assert given["id"] not in json.dumps(stored_records(tablet.page))
    assert tablet.page.evaluate(STORED, "records") == []


def test_a_class_list_is_previewed_before_anyone_is_added(tablet):
    tablet.enrol("Mia")
    open_children(tablet)
    tablet.press("users-three")
    tablet.reaches("class-list")
    tablet.page.locator("textarea").fill("Name\r\n1. Mia\r\n2. <b>Tom</b>\r\n3. Zoë Lee\r\n4. Sam")
    tablet.tap("li:last-child [role=checkbox]")
    assert len(tablet.children) == 1 and tablet.count(".class-list b") == 0
    tablet.press("plus")
    tablet.reaches("children")
    assert [child.name for child in tablet.children] == ["Mia", "<b>Tom</b>", "Zoë"]
