"""The browser's Back and Forward, and what else leads from screen to screen."""

import pytest

import positions
from tablet import MONSTER, PICK, TURN, Tablet, icon, on_home
from tests.samples import SAMPLES

DECK = SAMPLES / "deck-v1.json"
TRAVEL = """async (steps) => {
  const moved = () => new Promise((done) => addEventListener("popstate", done, { once: true }));
  const from = history.state;
  history.go(steps);
  await moved();
  if (steps < 0 && history.state !== from) await moved(); // The app steps forward again.
}"""


def back(tablet):
    tablet.page.evaluate(TRAVEL, -1)
    tablet.wait(0.4)


def open_editor(tablet):
    tablet.press("camera")
    tablet.reaches("own-pictures")
    tablet.bring_in(DECK)
    tablet.tap("[data-screen=own-pictures] .picture-shelf button")
    tablet.reaches("own-editor")


@pytest.mark.journey
def test_back_pauses_a_game_and_then_closes_the_menu(tablet):
    tablet.resume(positions.pictures("large 0"))
    back(tablet)
    tablet.until("dialog.pause")
    assert tablet.offered() == []
    back(tablet)
    tablet.until(TURN)
    assert (tablet.screen, tablet.moves, tablet.count("dialog")) == ("table", 1, 0)


def test_back_climbs_from_the_editor_to_the_paused_game_and_loses_no_work(tablet):
    tablet.resume(positions.pictures("large 0"))
    tablet.press("pause")
    tablet.visit_grown_ups()
    open_editor(tablet)
    tablet.page.locator(".card-row input").first.fill("Changed")
    back(tablet)
    tablet.until(".unfinished")
    assert tablet.text(".unfinished") == "Unfinished: Changed"
    for screen in ("own-pictures", "grown-ups"):
        tablet.reaches(screen)
        back(tablet)
    tablet.until(TURN)
    assert (tablet.screen, tablet.moves) == ("table", 1)


def test_forward_does_not_pass_the_gate_and_back_from_home_leaves(new_page):
    page = new_page(has_touch=True)
    page.goto("vendor/licences.txt")
    tablet = Tablet(page).launch("")
    tablet.visit_grown_ups()
    back(tablet)
    tablet.reaches("home")
    page.evaluate("history.forward()")
    tablet.next_frame()
    tablet.wait(1)
    assert tablet.screen == "home"
    page.evaluate("history.back()")
    page.wait_for_url("**/licences.txt")


def test_a_double_click_opens_one_gate(tablet):
    tablet.go_home()
    tablet.until("body[data-screen=home]")
    tablet.page.locator(icon("gear-six")).evaluate("(gear) => (gear.click(), gear.click())")
    tablet.wait(0.1)
    assert tablet.count("dialog.gate") == 1


def test_a_game_that_links_pushed_aside_can_be_brought_back(tablet):
    own = positions.pictures("large 0", "small 0")
    own.from_link = False
    tablet.resume(own)
    for seed in (1, 2):
        tablet.start(PICK, seed=seed)
        assert tablet.moves == 0
        tablet.make("large 0")
    tablet.press("pause", "cards")
    tablet.until(TURN)
    assert tablet.saved(PICK).match.moves == own.match.moves

    tablet.go_home()
    tablet.tap(on_home(PICK, "[data-home^=setup]"), ".setup .more", "dialog .pill:has(.icon-cards)")
    tablet.until(TURN)
    assert tablet.saved(PICK).match.seed == 2


def test_a_screens_handlers_end_with_it(tablet):
    def listeners():
        target = tablet.cdp.send("Runtime.evaluate", {"expression": "document"})["result"]
        found = tablet.cdp.send("DOMDebugger.getEventListeners", {"objectId": target["objectId"]})
        kinds = (listener["type"] for listener in found["listeners"])
        # The launch listens for this while it takes its snapshot, which is in real time.
        return sorted(kind for kind in kinds if kind != "visibilitychange")

    tablet.go_home()
    at_first = listeners()
    tablet.press("book-open")
    tablet.until(".leaf button")
    assert listeners() != at_first
    tablet.start(MONSTER)
    tablet.go_home()
    assert listeners() == at_first
