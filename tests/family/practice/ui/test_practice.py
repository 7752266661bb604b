"""What each child has practised: noted in play, and shown, printed and erased behind the gate."""

import json
from dataclasses import replace
from datetime import date, timedelta

import pytest

import positions
from engine.records import dump
from family.practice.notes import Practice, Session, Word
from games.pick_a_part.levels import AT_EVERY_LEVEL
from printout import print_out
from tablet import MONSTER, PICK


def open_notes(tablet):
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.press("notebook")
    tablet.until(".practice-sheet")


def test_each_child_gets_the_games_and_words_of_their_own_seat(tablet):
    children = tablet.enrol("Mia", "Tom")
    save = positions.pictures(pace="instant", help=(2, 2), shuffles=False, **AT_EVERY_LEVEL)
    for card in range(9):
        save.match.play(f"large {card // 3}")
        save.match.play(f"small {card}")
        if card % 3 < 2:
            save.match.play("turn-back")
    tablet.finish(replace(save, seats=tuple(child.seat for child in children)))
    tablet.finish(positions.short_race(pace="instant"))
    open_notes(tablet)
    mia = tablet.text(".practice-sheet")
    assert "Pick-A-Part: 1 game, up to level 1 · Make a Monster: 1 game" in mia
    assert ("the bird" in mia, "the frog" in mia, "not an assessment" in mia) == (True, False, True)
    tablet.page.locator("select").select_option(label="Tom")
    assert tablet.text(".practice-sheet b") == "the frog the lily pad the pond"
    assert "Make a Monster" not in tablet.text(".practice-sheet")


def test_notes_can_be_erased_and_switched_off(tablet):
    tablet.finish(positions.pictures(pace="instant"))
    assert json.loads(tablet.stored("practice"))["days"][0]["games"] == {PICK: 1}
    open_notes(tablet)
    tablet.tap(".print-controls [role=switch]")
    tablet.press("trash")
    tablet.tap("dialog .main")
    assert "Nothing has been noted" in tablet.text(".practice-sheet")
    tablet.finish(positions.pictures(pace="instant"))
    assert tablet.stored("practice") is None


@pytest.mark.parametrize("words_a_day", [0, 25])
def test_a_month_is_printed_one_page_at_a_time(tablet, words_a_day):
    practice = Practice()
    words = [Word(f"the wheelbarrow {n}", first_try=True) for n in range(words_a_day)]
    session = Session.of(words, PICK, 6).followed_by(Session.of([], MONSTER))
    for number in range(30):
        practice = practice.with_session(date(2026, 9, 1) + timedelta(number), session)
    tablet.store("practice", dump(practice.record()))
    open_notes(tablet)
    tablet.choose("US Letter")
    assert "September 30, 2026" in tablet.text(".practice-sheet")
    assert len(print_out(tablet.page)) == 1
    tablet.tap(".print-controls .icon-arrow-fat-left")
    assert "September 30, 2026" not in tablet.text(".practice-sheet")


def test_words_are_sorted_as_a_dictionary_sorts_them(tablet):
    words = ["apple", "l'éléphant", "l'oiseau", "Zoe's cup"]
    session = Session.of([Word(word, True) for word in reversed(words)])
    tablet.keep(Practice().with_session(date(2026, 9, 1), session))
    open_notes(tablet)
    assert tablet.text(".practice-sheet b") == " ".join(words)
