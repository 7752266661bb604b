"""Bedtime, and the lock: what a grown-up decides, a child cannot undo."""

import pytest

import positions
from player import link
from tablet import MONSTER, PICK, TURN, icon, on_home

# The calendar follows the tablet's clock, and a reload goes on from where the test has put it.
CALENDAR = """{
  const evening = new Date(2030, 0, 1, 19).getTime();
  Date.now = () => evening + Number(sessionStorage.minutes ?? 0) * 60_000;
}"""


@pytest.fixture
def evening(tablet):
    tablet.page.evaluate(f"{CALENDAR}; window.spoiled = true")
    yield tablet
    tablet.page.evaluate("sessionStorage.clear()")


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


def test_a_locked_set_up_leaves_a_child_only_the_chosen_game(tablet):
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.press("lock-simple")
    tablet.tap(".lock [role=switch]")
    for label in ("Make a Monster", "Monster workshop"):
        tablet.page.get_by_role("switch", name=label).dispatch_event("click")
    tablet.press("users-three")
    tablet.choose("Full rules")
    tablet.tap("footer .main")
    for screen in ("lock", "grown-ups"):
        tablet.reaches(screen)
        tablet.press("arrow-fat-left")
    tablet.reaches("home")
    shown = tablet.page.locator("[data-home]:visible").evaluate_all(
        "(all) => all.map((e) => e.dataset.home)"
    )
    assert shown == ["play pick-a-part", "toy book", "toy playroom", "toy gallery"]

    tablet.follow(f"#game={PICK}&seed=none")
    assert tablet.screen == "home" and "That link did not work" in tablet.text(".notice")
    tablet.tap(on_home(PICK, ".cover"))
    while tablet.screen != "table":  # The warm-up comes first.
        tablet.until(f"{TURN}, [data-screen=table]")
        if tablet.screen != "table":
            tablet.tap("[data-tap]")
    assert tablet.saved(PICK).match.options.pictures == 6
    tablet.press("pause")
    tablet.until("dialog.pause")
    assert tablet.count(".paces") == 0
