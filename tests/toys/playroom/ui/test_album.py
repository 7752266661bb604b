"""The sticker album, the prize that is carried in, and the room that answers a touch."""

from engine.seats import PERSON, seats_for
from engine.setup import Setup
from family.lock.lock import Lock
from games import GAMES
from pictures.scenes import SCENES
from pictures.stickers import Prizes
from tablet import PICK, TURN


def open_album(tablet):
    tablet.teach(PICK, "warm-up")
    tablet.go_home()
    tablet.press("armchair", "sticker")
    tablet.reaches("album")


def test_an_outline_starts_a_game_for_that_sticker_which_is_carried_into_the_room(tablet):
    open_album(tablet)
    tablet.tap(".missing[data-sticker='party/plate']")
    tablet.until(TURN)
    assert "party" in tablet.saved(PICK).pictures
    tablet.finish(tablet.saved(PICK))
    assert tablet.value("stickers").stickers == ["party/plate"]
    tablet.wait(3)
    tablet.tap("button.new-sticker")
    tablet.until("[data-thing='party/plate']")
    assert "party/plate" in tablet.value("playroom").things


def test_the_album_has_every_scene_and_an_owned_sticker_goes_into_the_room(tablet):
    tablet.keep(Prizes(["nest/bird"]))
    open_album(tablet)
    seen = 0
    for _page in range(6):
        seen += tablet.count(".sticker")
        tablet.press("arrow-fat-right")
    assert seen == 3 * len(SCENES)
    tablet.tap("[data-sticker='nest/bird']:not(.missing)")
    tablet.until("[data-thing='nest/bird']")


def test_an_outline_starts_no_game_that_the_lock_forbids(tablet):
    setup = Setup.checked(GAMES[PICK], seats_for([PERSON]), {"deck": "sound-k"})
    tablet.keep(Lock(is_on=True).fixing(PICK, setup))
    open_album(tablet)
    tablet.tap(".missing")
    tablet.wait(2)
    assert (tablet.screen, tablet.stored(f"game:{PICK}")) == ("album", None)


def test_the_sun_sets_the_blocks_fall_and_the_frame_shows_the_child(tablet):
    tablet.go_home()
    tablet.press("armchair")
    assert tablet.count("button.frame .avatar")
    tablet.tap("button.window", "button.blocks", "button.frame", "button.animal")
    for changed in ".backdrop.night", ".blocks.fallen", ".frame .monster", ".animal.gone-over":
        assert tablet.count(changed) == 1
    tablet.tap("button.window", "button.blocks")
    assert not tablet.count(".night, .fallen")


def test_a_monster_eats_the_librarys_food_and_wears_its_hat(tablet):
    tablet.keep(Prizes(["tower_banana_cap_bus/0", "tower_banana_cap_bus/1"]))
    tablet.go_home()
    tablet.press("armchair")
    for part in "01":
        tablet.tap(f"[data-shelved='tower_banana_cap_bus/{part}']")
        tablet.press("hand-grabbing")
        tablet.page.locator("[data-thing^=monster] > .figure > .grip").press("Enter")
    things = tablet.value("playroom").things
    assert "tower_banana_cap_bus/0" not in things
    assert things["tower_banana_cap_bus/1"].on == "monster/first"


def test_closing_the_question_of_who_else_plays_leaves_the_album_open(tablet):
    tablet.enrol("Mia", "Tom")
    setup = Setup.checked(GAMES[PICK], seats_for([PERSON, PERSON]), {})
    tablet.keep(Lock(is_on=True).fixing(PICK, setup))
    open_album(tablet)
    tablet.tap(".missing", "dialog.who button:has(.icon-x)")
    tablet.wait(2)
    assert (tablet.screen, tablet.stored(f"game:{PICK}")) == ("album", None)
