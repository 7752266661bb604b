import json

import pytest

import positions
from studio import DECK

MONSTER, CROWN, APPLE = "monster/first", "king/crown", "snack/apple"


def shelved(key):
    return f"[data-shelved='{key}']"


def grip(key):
    return f".ground [data-thing='{key}'] > .figure > .grip"


def on(guest, host):
    return f".ground [data-thing='{host}'] > .figure > [data-thing='{guest}']"


def enter(tablet):
    tablet.go_home()
    tablet.press("armchair")
    tablet.until(".stocked")


@pytest.fixture
def room(tablet):
    enter(tablet)
    return tablet


def drag(tablet, selector, end):
    tablet.touch("touchStart", tablet.aim(selector))
    tablet.touch("touchMove", tablet.aim(end) if isinstance(end, str) else end)
    tablet.touch("touchEnd")
    tablet.wait(1)


@pytest.mark.journey
def test_things_are_dragged_in_joined_moved_and_stay_as_they_were_left(room):
    drag(room, shelved(CROWN), grip(MONSTER))
    drag(room, shelved("skate/skateboard"), {"x": 200, "y": 500})
    assert room.aim(grip("skate/skateboard"))["x"] == pytest.approx(200, abs=2)
    drag(room, grip(MONSTER), grip("skate/skateboard"))
    before = room.aim(grip(CROWN))
    enter(room)
    assert room.count(on(CROWN, MONSTER)) == room.count(on(MONSTER, "skate/skateboard")) == 1
    assert room.aim(grip(CROWN)) == pytest.approx(before, abs=2)
    drag(room, grip(MONSTER), ".toy-shelf")
    assert (room.count(grip(MONSTER)), room.count(grip(CROWN))) == (0, 1)


def test_what_is_eaten_is_back_on_the_shelf(room):
    drag(room, shelved(APPLE), grip(MONSTER))
    assert (room.count(grip(APPLE)), room.count(shelved(APPLE))) == (0, 1)


def test_keys_alone_bring_in_join_move_and_put_away(room):
    def press(*selectors):
        for selector in selectors:
            room.page.locator(selector).press("Enter")
            room.wait(0)

    press(shelved(CROWN), "[aria-label='Move it']", grip(MONSTER))
    assert room.count(on(CROWN, MONSTER)) == 1
    press("[aria-label='Move it']", "[aria-label='Place 1']")
    assert (room.count(on(CROWN, MONSTER)), room.count(grip(CROWN))) == (0, 1)
    press("[aria-label='Tidy it away']")
    assert (room.count(grip(CROWN)), room.count(shelved(CROWN))) == (0, 1)


def test_a_game_gives_one_sticker_even_after_a_reload_and_its_scenes_as_backdrops(tablet):
    tablet.finish(positions.pictures(seats="person,hard"))
    assert tablet.count(".new-sticker") == 1
    tablet.launch()
    tablet.until(".new-sticker")
    [sticker] = json.loads(tablet.stored("stickers"))["stickers"]
    enter(tablet)
    assert tablet.count(f".stocked:first-child{shelved(sticker)}") == 1
    tablet.choose("Backdrops", "A frog on a lily pad in a pond")
    assert json.loads(tablet.stored("playroom"))["backdrop"] == "pond"


def test_an_own_picture_is_a_sticker_and_a_backdrop_for_as_long_as_it_is_on_the_device(tablet):
    own = json.loads(DECK)["pictures"][0]["id"]
    prizes = {"version": 1, "stickers": [f"{own}/1", "own-lost/0"], "backdrops": [own], "games": {}}
    tablet.go_home()
    tablet.store("stickers", json.dumps(prizes))
    tablet.visit_grown_ups()
    tablet.press("camera")
    tablet.reaches("own-pictures")
    file = {"name": "deck.json", "mimeType": "text/plain", "buffer": DECK}
    tablet.bring_in(file)
    tablet.until(".picture-shelf button")
    enter(tablet)
    assert tablet.count(shelved("own-lost/0")) == 0
    drag(tablet, shelved(f"{own}/1"), grip(MONSTER))
    assert tablet.count(".cloud .puff") > 0
    tablet.tap(grip(f"{own}/1"))
    assert tablet.text(".caption") == "the house"
    tablet.choose("Backdrops", "Our house")
    assert json.loads(tablet.stored("playroom"))["backdrop"] == own
