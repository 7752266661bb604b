"""Each child's own things: choosing, adding, moving and deleting a child."""

import io
import json
from pathlib import Path

import pytest
from PIL import Image

import positions
from engine.records import dump
from family.children.roster import Roster, read_roster
from tablet import MONSTER, PICK, TURN, on_home, stored_records
from tests.samples import SAMPLES


def enrol(tablet, *names):
    roster = Roster().with_new_children(names)
    tablet.store("children", dump(roster.record()))
    return roster.children


def roster(tablet):
    return read_roster(json.loads(tablet.stored("children")))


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


def store_version_1(tablet):
    for name, sample in (
        ("settings", "settings"),
        (f"game:{PICK}", "save"),
        ("gallery", "gallery"),
    ):
        record = json.loads((SAMPLES / f"{sample}-v1.json").read_text("utf-8"))
        if name == "settings":
            record |= {"language": "", "second_language": "", "theme": "auto", "scan": "off"}
        tablet.store(name, dump(record))


def test_all_that_a_device_held_becomes_the_first_childs_in_one_write(tablet):
    store_version_1(tablet)
    tablet.go_home()
    assert tablet.count(".who") == 0
    tablet.visit_grown_ups()
    before = stored_records(tablet.page)
    tablet.press("users-three")
    tablet.reaches("children")
    after = stored_records(tablet.page)
    assert [name for name in after if after[name] != before.get(name)] == ["children"]
    [first] = roster(tablet).children
    assert (first.name, first.avatar, first.colour) == ("Zoë 🦄", "koala", "green")

    tablet.press("plus")
    tablet.reaches("child")
    tablet.go_home()
    assert tablet.count(".going-on") == 1
    become(tablet, 2)
    assert tablet.count(".going-on") == 0
    tablet.press("images")
    tablet.until(".invitation")
    tablet.go_home()
    become(tablet, 1)
    tablet.press("images")
    tablet.until(".portrait")


@pytest.mark.journey
def test_siblings_keep_their_own_games_and_a_cover_still_takes_one_tap(tablet):
    mia, tom = enrol(tablet, "Mia", "Tom")
    tablet.put(positions.monsters("", "draw", open_hands=True))
    mias_game = tablet.stored(f"game:{MONSTER}")
    tablet.go_home()
    become(tablet, 2)
    tablet.tap(on_home(MONSTER, ".cover"))
    tablet.until(TURN)
    toms_game = json.loads(tablet.stored(f"child:{tom.id}:game:{MONSTER}"))
    assert (toms_game["seats"][0]["name"], tablet.stored(f"game:{MONSTER}")) == ("Tom", mias_game)

    tablet.go_home()
    tablet.tap(on_home(MONSTER, "[data-home^=setup]"), "[data-screen=setup] .add-seat")
    tablet.tap(".seat:nth-child(3) .look", "dialog .child")
    tablet.until(f".seat:nth-child(3) [data-child='{mia.id}']")
    assert "setups" in json.loads(tablet.stored(f"child:{tom.id}:settings"))
    assert json.loads(tablet.stored("settings"))["setups"] == {}


def test_a_child_moves_to_another_device_with_all_that_is_theirs_and_can_be_deleted(tablet):
    _mia, tom = enrol(tablet, "Mia", "Tom")
    gallery = (SAMPLES / "gallery-v1.json").read_text("utf-8")
    tablet.store(f"child:{tom.id}:gallery", gallery)
    [sound] = json.loads((SAMPLES / "names-v1.json").read_bytes())["names"].values()
    tablet.store("names", dump({"version": 1, "names": {"Mia": sound, "Tom": sound}}))
    open_children(tablet)
    tablet.tap("button.child:nth-child(2)")
    tablet.until(".child .recorded-name .icon-speaker-high")
    Image.new("RGB", (300, 200), "teal").save(photo := io.BytesIO(), "PNG")
    give(tablet, "tom.png", photo.getvalue())
    tablet.until(".child .pill:has(.icon-x)")
    face = tablet.page.locator(".child-head .avatar")
    assert "image/jpeg" in face.evaluate("(e) => getComputedStyle(e).backgroundImage")
    with tablet.page.expect_download() as download:
        tablet.press("share-network")
    file = Path(download.value.path()).read_bytes()
    assert b"Mia" not in file

    tablet.press("trash")
    tablet.until("dialog.question")
    assert all(lost in tablet.text("dialog p") for lost in ("Tom", "monsters", "recorded name"))
    tablet.tap("dialog .main")
    tablet.reaches("children")
    assert tom.id not in json.dumps(stored_records(tablet.page))
    assert list(json.loads(tablet.stored("names"))["names"]) == ["Mia"]

    give(tablet, "tom.child.json", file)
    tablet.until("button.child:nth-child(2)")
    assert roster(tablet).children[1] == tom
    assert json.loads(tablet.stored(f"child:{tom.id}:gallery")) == json.loads(gallery)
    assert tablet.stored(f"child:{tom.id}:photo")
    assert json.loads(tablet.stored("names"))["names"]["Tom"] == sound


def test_the_sample_childs_file_opens_whole(tablet):
    sample = (SAMPLES / "child-v1.json").read_bytes()
    open_children(tablet)
    give(tablet, "child.json", sample)
    tablet.until("button.child:nth-child(2)")
    [entry] = json.loads(sample)["children"]
    stored = tablet.stored(f"child:{entry['child']['id']}:photo")
    assert json.loads(stored) == entry["belongings"]["photo"]


def test_a_class_list_is_previewed_before_anyone_is_added(tablet):
    enrol(tablet, "Mia")
    open_children(tablet)
    tablet.press("users-three")
    tablet.reaches("class-list")
    tablet.page.locator("textarea").fill("Name\r\n1. Mia\r\n2. <b>Tom</b>\r\n3. Zoë\r\n4. Sam")
    tablet.tap(".names [role=switch]:last-child")
    assert len(roster(tablet).children) == 1 and tablet.count(".names b") == 0
    tablet.press("plus")
    tablet.reaches("children")
    assert [child.name for child in roster(tablet).children] == ["Mia", "<b>Tom</b>", "Zoë"]
