"""Small hands, as real touch events."""

import random

import pytest

import positions
from tablet import MONSTER, PICK, TABLET, TURN, icon

LARGE = "[data-tap='large 0']"
BARE_TABLE = {"x": 540, "y": 40, "id": 7}


def beside(spot, x=0, y=0, **more):
    return {"x": spot["x"] + x, "y": spot["y"] + y, **more}


def moves(tablet, game=PICK):
    tablet.wait(0)
    return tablet.saved(game).match.moves


@pytest.fixture
def card(tablet):
    """Where the first large card lies in a new game."""
    tablet.resume(positions.pictures())
    return tablet.aim(LARGE)


@pytest.mark.parametrize("radius", [10, 115], ids=["finger", "palm"])
def test_a_tap_counts_while_something_rests_on_the_glass(tablet, card, radius):
    resting = BARE_TABLE | {"radiusX": radius, "radiusY": radius}
    tablet.touch("touchStart", resting)
    tablet.touch("touchStart", resting, card | {"id": 1})
    tablet.touch("touchEnd", card | {"id": 1})
    assert moves(tablet) == ["large 0"]
    tablet.touch("touchEnd")


@pytest.mark.parametrize(("radius", "made"), [(64, ["large 0"]), (115, [])])
def test_a_flat_finger_plays_a_card_and_a_palm_does_not(tablet, card, radius, made):
    tablet.touch("touchStart", card | {"radiusX": radius, "radiusY": radius})
    tablet.touch("touchEnd")
    assert moves(tablet) == made


def test_a_long_press_counts_and_selects_nothing(tablet, card):
    tablet.touch("touchStart", card)
    tablet.page.wait_for_timeout(1200)  # the browser's own long press goes by real time
    tablet.touch("touchEnd")
    assert moves(tablet) == ["large 0"]
    assert tablet.page.evaluate("getSelection().toString()") == ""


@pytest.mark.parametrize(("slip", "played"), [(25, ["large 0"]), (400, [])])
def test_a_shaky_press_counts_but_a_swipe_away_does_not(tablet, card, slip, played):
    tablet.touch("touchStart", card)
    for x, y in ((20, -25), (-30, 10), (0, slip)):
        tablet.touch("touchMove", beside(card, x, y))
    tablet.touch("touchEnd")
    assert moves(tablet) == played


def test_a_touch_that_the_system_takes_over_is_no_tap(tablet, card):
    tablet.touch("touchStart", card)
    tablet.touch("touchCancel")
    assert moves(tablet) == []


def test_a_hand_on_many_cards_opens_one_and_never_a_third(tablet, card):
    for size, opened in (("large", 1), ("small", 2), ("small", 2), ("large", 2)):
        cards = tablet.page.locator(f".place.{size}").all()[-3:]
        boxes = (each.bounding_box() for each in cards)
        tablet.touch("touchStart", *(beside(box, 50, 50, id=n) for n, box in enumerate(boxes)))
        tablet.touch("touchEnd")
        tablet.wait(0.02)
        assert len(moves(tablet)) == tablet.count("[data-state=open]") == opened


def test_two_fingers_on_one_button_are_one_tap(tablet, card):
    mute = tablet.aim(icon("speaker-high"))
    tablet.touch("touchStart", beside(mute, -8, id=0), beside(mute, 8, id=1))
    tablet.touch("touchEnd")
    assert tablet.count(".table .mute[aria-pressed=true]") == 1


@pytest.mark.parametrize(("button", "seats", "dialogs"), [(".joiner", 3, 0), (".seat", 2, 1)])
def test_a_second_finger_does_not_press_what_the_first_has_removed_or_covered(
    tablet, button, seats, dialogs
):
    tablet.leave(MONSTER)
    tablet.touch(
        "touchStart", *(tablet.aim(f"{button}:nth-last-child({n})") | {"id": n} for n in (1, 2))
    )
    tablet.touch("touchEnd")
    tablet.wait(0)
    assert (tablet.count(".seat"), tablet.count("dialog")) == (seats, dialogs)


def test_a_finger_left_on_a_card_does_not_play_it_in_the_next_turn(tablet, card):
    resting, small = card | {"id": 1}, tablet.aim(".place.small:last-child") | {"id": 2}
    tablet.tap("[data-tap='large 1']")
    tablet.touch("touchStart", resting)
    tablet.touch("touchStart", resting, small)
    tablet.touch("touchEnd", small)
    tablet.until(LARGE)
    tablet.touch("touchEnd")
    assert moves(tablet) == ["large 1", "small 8", "turn-back"]


@pytest.mark.parametrize("target", ["cover", "wild 0"])
def test_a_double_tap_does_not_play_what_appears_under_the_finger(tablet, target):
    cards = "wild wild take-head pink-head pink-body green-head orange-head take-body"
    tablet.resume(positions.monsters(cards, "draw", open_hands=target != "cover"))
    spot = tablet.aim(f"[data-tap='{target}']")
    for _tap in range(2):
        tablet.touch("touchStart", spot)
        tablet.touch("touchEnd")
        tablet.wait(0.15)
        assert tablet.offered() == []
    tablet.until(TURN)
    assert moves(tablet, MONSTER) == ["draw"]


def test_a_double_tap_on_home_does_not_fall_through_to_a_game(tablet, card):
    tablet.press("pause")
    home = tablet.aim(icon("house"))
    for _tap in range(2):
        tablet.touch("touchStart", home)
        tablet.touch("touchEnd")
        tablet.wait(0.15)
    assert tablet.screen == "home"
    tablet.wait(0.3)
    tablet.touch("touchStart", home)
    tablet.touch("touchEnd")
    tablet.reaches("table")


def test_the_table_has_no_menu_selection_drag_or_double_tap_zoom(tablet, card):
    page = tablet.page
    page.evaluate("""() => {
      window.allowed = [];
      for (const kind of ["contextmenu", "dragstart"]) {
        addEventListener(kind, (event) => event.defaultPrevented || allowed.push(kind));
      }
    }""")
    page.mouse.click(**card, button="right")
    page.mouse.dblclick(**tablet.aim(".name"))
    page.drag_and_drop(".panel .character", ".status", force=True)
    tablet.cdp.send("Input.synthesizeTapGesture", {"x": 540, "y": 40, "tapCount": 2})
    assert page.evaluate("[allowed, getSelection().toString(), visualViewport.scale]") == [
        [],
        "",
        1,
    ]
    gestures = "all => [...new Set(all.map((each) => getComputedStyle(each).touchAction))]"
    assert page.locator(".table, .table button").evaluate_all(gestures) == ["pinch-zoom"]


def test_a_pinch_zooms_and_plays_nothing(tablet, card):
    def fingers(apart):
        return beside(card, -apart, id=0), beside(card, apart, id=1)

    tablet.touch("touchStart", *fingers(40))
    for apart in range(50, 130, 10):
        tablet.touch("touchMove", *fingers(apart))
    tablet.page.wait_for_function("() => visualViewport.scale > 1.5", timeout=10_000)
    tablet.touch("touchEnd")
    tablet.cdp.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})
    tablet.next_frame()
    assert moves(tablet) == []


@pytest.mark.parametrize("game", [PICK, MONSTER])
@pytest.mark.slow
def test_two_thousand_mashing_taps_never_break_or_freeze_the_table(tablet, game):
    chance, (width, height) = random.Random(3), TABLET
    options = {"pictures": 6, "auto_collect": 0} if game == PICK else {"challenge": 1}
    tablet.start(game, seats="person,person,easy", pace=None, **options)
    tablet.page.evaluate("""() => {
      window.mostOpen = 0;
      const open = () => document.querySelectorAll(".place .face").length;
      clock.onTick = () => (mostOpen = Math.max(mostOpen, open()));
    }""")
    pause = tablet.aim(icon("pause"))
    for slap in range(200):
        spots = [(chance.uniform(0, width), chance.uniform(90, height)) for _finger in range(10)]
        fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(spots)]
        if pausing := slap % 20 == 19:
            fingers[chance.randrange(10)] |= pause
        tablet.touch("touchStart", *fingers)
        tablet.touch("touchEnd")
        tablet.wait(chance.choice((0, 0.1, 0.4, 2)))
        if tablet.count("dialog[open].close-up"):  # A finger met someone's winnings first.
            tablet.page.keyboard.press("Escape")
            tablet.wait(0.1)
        elif pausing:
            tablet.press("play")
    tablet.until(TURN)
    match = tablet.saved(game).match  # which replays every move under the rules
    assert len(match.moves) == tablet.moves > 25
    assert tablet.page.evaluate("mostOpen") <= 2
    assert not tablet.count(".on-its-way, .flyer, [data-state=closing]")
    tablet.make(match.legal_moves()[0])
