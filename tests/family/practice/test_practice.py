"""The notes of what a child has practised: what goes in, how they are joined, and their size."""

import json
from datetime import date, timedelta

import pytest

from engine.match import Match
from engine.records import Unreadable, dump
from family.practice.notes import MOST_DAYS, Practice, Session, Tries, Word, read_practice
from games.pick_a_part import GAME
from games.pick_a_part.practice import words_of
from pictures.words import scene_words
from storage.children import MOST
from tests.samples import SAMPLES

SAMPLE = json.loads((SAMPLES / "practice-v1.json").read_text("utf-8"))
DAY = date(2026, 3, 9)
SMALLEST_QUOTA = 5 * 2**20 // 2
"""Five megabytes, at two bytes a character."""


def test_the_version_1_sample_opens_whole():
    practice = read_practice(SAMPLE)
    assert practice.days[DAY].words == {"the bird": True, "Oma’s Hut": False}
    assert practice.record() == SAMPLE


@pytest.mark.parametrize(
    "damage",
    [{"date": "soon"}, {"met": [3]}, {"first_try": [-1]}, {"games": {"x": "2"}}, {"levels": []}],
    ids=str,
)
def test_a_damaged_day_is_refused(damage):
    with pytest.raises(Unreadable):
        read_practice(SAMPLE | {"days": [SAMPLE["days"][0] | damage]})


def test_a_day_adds_up_its_games_and_keeps_the_highest_level_and_any_first_try():
    first = Session.of([Word("the bird", True), Word("the nest", False)], "pick-a-part", 3)
    second = Session.of([Word("the bird", False), Word(" ", True)], "pick-a-part", 2)
    day = Practice().with_session(DAY, first).with_session(DAY, second).days[DAY]
    assert day == Session({"pick-a-part": 2}, first.levels, first.words)


def test_restoring_a_backup_counts_nothing_twice_and_loses_nothing_newer():
    backup = read_practice(SAMPLE)
    here = backup.with_session(DAY, Session.of([], "pick-a-part"))
    assert here.joined(backup) == backup.joined(here) == here


@pytest.mark.parametrize(("stem", "new_each_day"), [("the thing", 0), ("ї" * 60, 100)])
def test_the_notes_of_a_full_class_take_under_half_of_a_browsers_storage(stem, new_each_day):
    practice = Practice()
    for number in range(45):
        words = [Word(f"{number * new_each_day + n} {stem}", n % 2) for n in range(150)]
        practice = practice.with_session(DAY + timedelta(number), Session.of(words, "game", 6))
    assert next(iter(practice.days)) == DAY + timedelta(44)
    assert len(practice.days) == (1 if new_each_day else MOST_DAYS)
    assert read_practice(json.loads(dump(practice.record()))).days.keys() == practice.days.keys()
    assert MOST * len(dump(practice.record())) < SMALLEST_QUOTA / 2


def test_a_seat_has_practised_the_parts_that_it_turned_over_itself():
    match = Match(GAME, 2, 1, {"pictures": 3}, [(0, 1, 2), tuple(range(9))])
    turns = ["0 0", "0 3", "0 6", "1 3"]
    for large, small in map(str.split, turns):
        for move in (f"large {large}", f"small {small}", "turn-back"):
            match.play(move)
    words = [scene_words(name) for name in ("nest", "pond", "party")]
    assert words_of(0, match.events(0), words) == [("the bird", True), ("the frog", False)]
    assert words_of(1, match.events(1), words) == [("the cake", False)]


def test_a_game_whose_last_move_is_made_again_is_noted_once():
    day, game = date(2030, 1, 1), Session.of([], "pick-a-part")
    practice = Practice().with_session(day, game, "a")
    assert practice.with_session(day, game, "a") == practice
    assert practice.with_session(day, game, "b").days[day].games == {"pick-a-part": 2}


def test_marked_tries_add_up_in_a_day_and_count_once_however_often_a_file_is_opened():
    day, marks = date(2027, 1, 4), [Tries(right=1), Tries(helped=1), Tries(right=1, helped=-1)]
    notes = Practice()
    for mark in marks:
        notes = notes.with_session(day, Session(tries={"sound-k": mark}))
    assert notes.joined(read_practice(notes.record())).days[day].tries == {"sound-k": Tries(2)}
