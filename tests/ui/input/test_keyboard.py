"""Play with no pointing: a keyboard, or a single switch."""

import pytest

import positions
from tablet import MONSTER, PICK, TURN, icon, on_home

ARROWS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown")


def has_focus(tablet, selector):
    return tablet.page.evaluate("(selector) => document.activeElement.matches(selector)", selector)


def by_keyboard(tablet):
    def press(selector):
        tablet.until(selector)
        assert not has_focus(tablet, "body"), "the focus was lost"
        before = """(selector) => document.activeElement.compareDocumentPosition(
          document.querySelector(selector)) & Node.DOCUMENT_POSITION_PRECEDING"""
        key = "Shift+Tab" if tablet.page.evaluate(before, selector) else "Tab"
        for _step in range(20):
            if has_focus(tablet, selector):
                break
            tablet.page.keyboard.press(key)
        assert has_focus(tablet, selector), f"Tab does not reach {selector}"
        assert tablet.page.locator(":focus").evaluate("e => e.tabIndex") == 0
        tablet.page.keyboard.press("Enter")
        tablet.wait(0)

    return press


def by_switch(tablet):
    def press(selector):
        tablet.until(f":is({selector}):focus")
        tablet.page.keyboard.press("Space")
        tablet.wait(0)

    return press


@pytest.mark.parametrize("game", [PICK, MONSTER])
@pytest.mark.parametrize(("means", "scan"), [(by_keyboard, "off"), (by_switch, "quick")])
@pytest.mark.journey
def test_a_whole_game_from_home_to_home(tablet, game, means, scan):
    save = positions.pictures(seats="person,hard") if game == PICK else positions.short_race()
    save.pace = "instant"
    tablet.prefer(scan=scan)
    tablet.put(save)
    tablet.go_home()
    press = means(tablet)
    press(on_home(game, ".cover"))
    assert tablet.play(game, press=press).match.winners
    press(icon("house"))
    assert tablet.screen == "home"


def test_arrow_keys_lead_from_card_to_card_and_show_where_they_are(tablet):
    tablet.resume(positions.pictures("large 0", count=4))
    focused = tablet.page.locator(":focus")
    reached, to_try = set(), [focused.get_attribute("data-tap")]
    while to_try:
        reached.add(start := to_try.pop())
        for arrow in ARROWS:
            tablet.page.evaluate(
                "(key) => document.querySelector(`[data-tap='${key}']`).focus()", start
            )
            tablet.page.keyboard.press(arrow)
            if (key := tablet.page.evaluate("document.activeElement.dataset.tap")) not in {
                *reached,
                *to_try,
            }:
                to_try.append(key)
    assert reached == set(tablet.offered())
    assert focused.evaluate("e => getComputedStyle(e).outlineStyle") == "solid"


def test_a_held_key_is_one_press(tablet):
    tablet.resume(positions.pictures())
    for _repeat in range(5):
        tablet.page.keyboard.down("Enter")
        tablet.wait(0.5)
    tablet.page.keyboard.up("Enter")
    assert tablet.moves == 1


def test_the_gate_guards_starting_over_and_works_by_keyboard(tablet):
    tablet.resume(positions.pictures("large 0"))
    keyboard, press = tablet.page.keyboard, by_keyboard(tablet)
    for passes in (False, True):
        press(icon("pause"))
        press(icon("arrows-clockwise"))
        answer = tablet.gate_answer()
        keyboard.type("12\n")
        assert tablet.text(".gate .problem") == "That is not it. Try again."
        keyboard.type(f"{answer}\n") if passes else keyboard.press("Escape")
        tablet.until(TURN)
        assert tablet.moves == (0 if passes else 1)


def test_the_gate_guards_a_game_in_progress_from_set_up(tablet):
    tablet.resume(positions.pictures("large 0"))
    tablet.leave(PICK)
    tablet.choose("Start the game")
    tablet.until("dialog.gate")
    tablet.press("x")
    assert tablet.saved(PICK).match.moves == ["large 0"]


def test_a_switch_gets_out_of_the_gate_again(tablet):
    tablet.prefer(scan="slow")
    tablet.resume(positions.pictures("large 0"))
    for button in ("pause", "arrows-clockwise", "x"):
        by_switch(tablet)(icon(button))
    tablet.until(TURN)
    assert tablet.moves == 1


def test_while_scanning_the_bare_screen_is_a_switch(tablet):
    tablet.prefer(scan="slow")
    tablet.resume(positions.pictures())
    tablet.until("[data-tap='large 2']:focus")
    tablet.tap(".status")
    assert tablet.saved(PICK).match.moves == ["large 2"]
