"""Dragging, as Make a Monster's cards show it. The workshop and the warm-up use the same code."""

import pytest

import positions
from tablet import MONSTER, PHONE, TURN

MINE, THEIRS = ".panel:nth-child(1) .creature", ".panel:nth-child(2) .creature"
DISCARDS = ".pile.discards"
ARM, WILD, TAKE = (f"[data-tap^='{card} ']" for card in ("blue-left-arm", "wild", "take-head"))
MIDDLE = """(selector) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}"""


@pytest.fixture
def table(tablet):
    """The first player has just drawn and may play any card. The other monster has a head."""
    cards = "blue-left-arm wild take-head pink-head pink-body green-head orange-head"
    draws = "green-body orange-body scientist"
    opening = "draw", "discard green-body", "draw", "place pink-head", "draw"
    tablet.resume(positions.monsters(f"{cards} {draws}", *opening, free_choice=1, open_hands=1))
    return tablet


def played(tablet):
    tablet.wait(1)
    return tablet.saved(MONSTER).match.moves[5:]


def middle(tablet, selector):
    return tablet.page.evaluate(MIDDLE, selector)


def part(monster, slot):
    return f"{monster} [data-slot={slot}] .piece"


def carry(tablet, card, *stops, resting=()):
    """Puts a finger on a card and moves it, without lifting. Returns the finger."""
    tablet.touch("touchStart", *resting, tablet.aim(card) | {"id": 1})
    for stop in stops:
        tablet.touch("touchMove", *resting, stop | {"id": 1})
        tablet.next_frame()
    return stops[-1] | {"id": 1}


@pytest.mark.parametrize(
    ("card", "target", "move"),
    [
        (ARM, part(MINE, "right-leg"), "place blue-left-arm"),
        (ARM, DISCARDS, "discard blue-left-arm"),
        (WILD, part(MINE, "right-arm"), "wild right-arm"),
        (WILD, part(MINE, "head"), "wild head"),
        (TAKE, part(THEIRS, "head"), "take head from 1"),
        ("[data-tap^='scientist ']", MINE, "scientist"),
    ],
)
def test_a_card_is_played_where_it_is_dropped(table, card, target, move):
    carry(table, card, middle(table, target))
    table.touch("touchEnd")
    assert played(table) == [move]


@pytest.mark.journey
def test_a_card_follows_the_finger_and_a_wrong_drop_floats_back(table):
    spot = middle(table, THEIRS)
    carry(table, ARM, spot)
    assert middle(table, ".carried") == pytest.approx(spot, abs=12)
    table.touch("touchEnd")
    assert played(table) == []
    assert not table.count(".carried, .picked-up, .drop-spot, .chooser")


def test_a_card_snaps_from_beside_the_monster(table):
    box = table.page.locator(MINE).bounding_box()
    carry(table, ARM, {"x": box["x"] + box["width"] / 2, "y": box["y"] - 40})
    table.touch("touchEnd")
    assert played(table) == ["place blue-left-arm"]


def test_a_card_that_is_brought_back_is_not_tapped(table):
    carry(table, ARM, middle(table, MINE), table.aim(ARM))
    table.touch("touchEnd")
    assert played(table) == []
    assert not table.count(".chooser")


def test_a_wobbly_press_is_still_a_tap(table):
    spot = table.aim(ARM)
    carry(table, ARM, {"x": spot["x"] - 35, "y": spot["y"] - 20})
    table.touch("touchEnd")
    table.until(".chooser")
    assert played(table) == []


@pytest.mark.parametrize("radius", [20, 115])
def test_a_hand_resting_on_the_glass_does_not_matter(table, radius):
    palm = table.aim(TAKE) | {"id": 0, "radiusX": radius, "radiusY": radius}
    table.touch("touchStart", palm)
    finger = carry(table, ARM, middle(table, THEIRS), middle(table, MINE), resting=[palm])
    table.touch("touchEnd", finger)
    table.touch("touchEnd")
    assert played(table) == ["place blue-left-arm"]


def test_a_mouse_drags_and_makes_no_click_of_it(table):
    mouse, card = table.page.mouse, table.aim(ARM)
    for end, moves in ((card, []), (middle(table, MINE), ["place blue-left-arm"])):
        mouse.move(**card)
        mouse.down()
        mouse.move(**middle(table, THEIRS), steps=2)
        mouse.move(**end, steps=2)
        mouse.up()
        assert played(table) == moves
        assert not table.count(".chooser")


def test_a_pause_puts_a_dragged_card_down(table):
    carry(table, ARM, middle(table, MINE))
    table.page.locator("button:has(.icon-pause)").evaluate("(button) => button.click()")
    table.until("dialog[open]")
    table.touch("touchEnd")
    assert played(table) == []
    assert not table.count(".carried")


def test_a_card_can_be_dragged_from_the_pile(tablet):
    tablet.start(MONSTER)
    carry(tablet, "[data-tap=draw]", middle(tablet, ".hand"))
    tablet.touch("touchEnd")
    tablet.until(TURN)
    assert tablet.count(".held") == 4


@pytest.mark.parametrize("slot", ["left-leg", "right-leg"])
def test_a_take_that_is_let_go_on_ones_own_monster_floats_back(tablet, slot):
    tablet.resize(PHONE)
    tablet.start(MONSTER, seats="person,easy", help="1,2", seed=106, pace="quick")
    tablet.make("draw")
    tablet.until("[data-tap^=take-]")
    start, end = tablet.aim("[data-tap^=take-]"), middle(tablet, part(MINE, slot))
    for kind, spot in (
        ("touchStart", start),
        ("touchMove", start | {"y": start["y"] - 60}),
        ("touchMove", end),
    ):
        tablet.touch(kind, spot)
    tablet.touch("touchEnd")
    tablet.wait(1)
    assert tablet.saved(MONSTER).match.moves == ["draw"]
