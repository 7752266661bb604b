"""Slips and slow presses that must neither lose a name nor miss a move."""

import pytest

import positions
from tablet import PICK

NAME = "dialog.player input"
FRAMED = "document.activeElement.dataset.tap"


def first_name(tablet):
    return tablet.children[0].name


@pytest.fixture
def named(tablet):
    tablet.leave(PICK)
    tablet.tap(".seat", NAME)
    tablet.page.keyboard.type("Ada\n")
    assert first_name(tablet) == "Ada"
    return tablet


def test_a_typed_name_outlasts_a_tap_and_keys(named):
    named.tap(NAME)
    named.until("dialog.gate")
    named.page.keyboard.press("Escape")
    named.until("body:not(:has(.gate))")
    for key in ("Control+a", "Backspace", "x", "Delete", "Space"):
        named.page.keyboard.press(key)
    assert first_name(named) == named.page.locator(NAME).first.input_value() == "Ada"


def test_a_grown_up_changes_a_name_by_keyboard_and_it_locks_again(named):
    keyboard = named.page.keyboard
    keyboard.press("Enter")
    named.pass_gate()
    keyboard.press("End")
    keyboard.type("m")
    keyboard.press("Tab")
    named.page.locator(NAME).first.focus()
    keyboard.type("x")
    assert first_name(named) == "Adam"


@pytest.mark.parametrize("switch", ["Space", "mouse", "finger"])
def test_a_held_switch_plays_what_was_framed_at_the_press(tablet, switch):
    tablet.prefer(scan="quick")
    tablet.resume(positions.pictures())
    tablet.wait(1.2)
    page, framed = tablet.page, tablet.page.evaluate(FRAMED)
    bare = {"x": 540, "y": 2}
    page.mouse.move(**bare)
    press, release = {
        "Space": (lambda: page.keyboard.down("Space"), lambda: page.keyboard.up("Space")),
        "mouse": (page.mouse.down, page.mouse.up),
        "finger": (lambda: tablet.touch("touchStart", bare), lambda: tablet.touch("touchEnd")),
    }[switch]
    press()
    tablet.wait(3)
    release()
    tablet.until("[data-moves='1']")
    assert list(tablet.saved(PICK).match.moves) == [framed]
