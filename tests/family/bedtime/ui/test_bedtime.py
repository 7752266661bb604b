"""Bedtime, which a grown-up sets and a child cannot undo."""

import pytest

import positions
from player import link
from tablet import MONSTER, PICK, icon, on_home

# The calendar follows the tablet's clock, and a reload goes on from where the test has put it.
CALENDAR = """{
  const evening = new Date(2030, 0, 1, 19).getTime();
  Date.now = () => evening + Number(sessionStorage.minutes ?? 0) * 60_000;
}"""


@pytest.fixture
def evening(tablet):
    tablet.page.evaluate(f"{CALENDAR}; window.spoiled = true")
    return tablet


def after(tablet, minutes):
    tablet.page.evaluate("(minutes) => (sessionStorage.minutes = minutes)", minutes)
    tablet.wait(11)


def set_bedtime(tablet, choice):
    tablet.visit_grown_ups()
    tablet.tap(f".sheet:first-child .pill:nth-child({choice})")
    tablet.press("arrow-fat-left")


def test_the_sun_sinks_the_game_is_finished_and_the_app_sleeps_until_morning(evening):
    tablet = evening
    tablet.resume(positions.short_race("person,easy", open_hands=True))
    tablet.press("pause")
    set_bedtime(tablet, 2)
    after(tablet, 5)
    assert tablet.page.evaluate("document.querySelector('.sunset').style.cssText") == "--sunk: 0.5;"
    after(tablet, 11)
    assert tablet.screen == "table"
    tablet.play(MONSTER)
    assert tablet.count(icon("arrows-clockwise")) == 0
    tablet.reaches("bedtime")

    while not tablet.count(".asleep"):
        tablet.tap("[data-tap]")
        tablet.wait(2)
    assert tablet.count(".bed.tucked-in") == tablet.count(".bed") == 2
    tablet.page.evaluate("(link) => (location.hash = link)", link(PICK))
    tablet.next_frame()
    tablet.wait(1)
    assert (tablet.screen, tablet.stored(f"game:{PICK}")) == ("bedtime", None)

    after(tablet, 9 * 60 + 59)
    assert tablet.screen == "bedtime"
    after(tablet, 10 * 60)
    assert (tablet.screen, tablet.count(".sunset")) == ("home", 0)


def test_after_one_more_game_only_a_grown_up_wakes_it(tablet):
    tablet.go_home()
    set_bedtime(tablet, 1)
    tablet.reaches("home")
    tablet.put(positions.short_race("person,easy", open_hands=True))
    tablet.tap(on_home(MONSTER, ".cover"))
    tablet.play(MONSTER)
    tablet.press("moon")
    tablet.until(".asleep")
    tablet.page.goto("about:blank")
    tablet.launch(link(PICK))
    assert (tablet.screen, tablet.count(".asleep")) == ("bedtime", 1)
    tablet.press("lock-simple")
    tablet.pass_gate()
    tablet.reaches("home")
