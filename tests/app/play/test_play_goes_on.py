"""Play goes on whenever the table is in front and no dialog is open, and the cards stay put."""

import pytest

import positions
from tablet import MONSTER, PHONE, PICK, TURN, icon

DIALOGS = {
    "won pictures": [".winnings"],
    "pause": [icon("pause")],
    "the gate": [icon("pause"), icon("gear-six")],
    "start over": [icon("pause"), icon("arrows-clockwise")],
}
PLACES = "[...document.querySelectorAll('.place')].map((card) => card.style.cssText)"


@pytest.mark.parametrize("closed_while_away", [False, True])
@pytest.mark.parametrize("dialog", DIALOGS)
def test_after_the_background_with_any_dialog_open(tablet, dialog, closed_while_away):
    tablet.resume(positions.pictures("large 0", "small 0", "turn-back"))
    tablet.tap(*DIALOGS[dialog])
    tablet.until("dialog[open]")
    tablet.put_in_background(True)
    if not closed_while_away:
        tablet.put_in_background(False)
    tablet.page.keyboard.press("Escape")
    tablet.until("body:not(:has(dialog))")
    if closed_while_away:
        assert tablet.offered() == []
        tablet.put_in_background(False)
    tablet.make("large 1")


@pytest.mark.parametrize("mixed", [False, True])
def test_cards_stay_where_they_lay_through_a_turn_of_the_device_and_a_reload(tablet, mixed):
    tablet.resize(PHONE)
    tablet.resume(positions.pictures(count=6, mixed=mixed))
    tablet.make("large 0")
    tablet.resize(PHONE[::-1])
    before = tablet.page.evaluate(PLACES)
    tablet.launch().until(TURN)
    assert tablet.page.evaluate(PLACES) == before


def test_a_prompt_goes_once_it_is_answered(tablet):
    tablet.resume(positions.monsters(""))
    tablet.wait(20)
    assert "Tap your picture" in tablet.text(".caption")
    tablet.make("draw")
    assert "Tap your picture" not in tablet.text(".caption")


def test_undo_does_not_show_what_the_computer_drew(tablet):
    tablet.start(MONSTER, seats="person,easy", together=1, help="2,2", seed=10)
    tablet.make("draw")
    tablet.until(TURN)
    tablet.make(tablet.saved(MONSTER).match.legal_moves()[0])
    tablet.until("[data-tap=draw]")
    tablet.press("pause")
    tablet.until(f"{icon('arrow-u-up-left')}:disabled")


def test_the_parts_under_an_open_picture_are_large_enough_to_know_on_a_phone(tablet):
    tablet.resize(PHONE)
    tablet.resume(positions.pictures("large 0", seats="person,easy", show_found=True))
    tablet.wait(1)
    tablet.until(".checklist")
    assert tablet.page.locator(".checklist > span").first.bounding_box()["width"] >= 40
    assert tablet.saved(PICK).match.moves == ["large 0"]
