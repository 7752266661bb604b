"""The one guard, which knows the lock and bedtime."""

from dataclasses import replace

import pytest

import positions
from app.guard import Guard, Way
from engine.records import dump
from family.bedtime.clock import Bedtime
from family.lock.lock import Lock
from tablet import MONSTER, PICK
from tests.storage.devices import MemoryDevice

SMALL, LARGE = positions.pictures("large 0"), positions.pictures(count=6)
LOCK = Lock(True, ("book", MONSTER, "grown-ups")).fixing(PICK, LARGE.setup)


@pytest.fixture
def store():
    return MemoryDevice().launch()


def refusals(store, *ways):
    return [Guard(store, {PICK, MONSTER, "book", "gallery"}).refusal(way) for way in ways]


def test_the_lock_hides_games_toys_and_set_up_and_nothing_else(store):
    ways = [Way(name) for name in ("book", MONSTER, "setup", "gallery", "grown-ups")]
    store.set(LOCK)
    assert refusals(store, *ways, Way("book", is_past_gate=True)) == ["lock"] * 3 + [""] * 3
    store.set(replace(LOCK, is_on=False))
    assert not any(refusals(store, *ways))


def test_the_lock_wins_over_a_game_from_before_it(store):
    store.set(LOCK)
    begun_under_it = replace(SMALL, lock=LOCK.mark(PICK))
    games = SMALL, positions.monsters(""), LARGE, begun_under_it
    assert refusals(store, *(Way("table", game) for game in games)) == ["lock", "lock", "", ""]
    store.set(LOCK.fixing(PICK, LARGE.setup.with_options(pictures=5)))
    assert refusals(store, Way("table", begun_under_it)) == ["lock"]


def test_at_bedtime_only_the_game_on_the_screen_is_finished(store):
    [mia] = store.add_children(["Mia"])
    store.note_playing(mia.id, PICK)
    store.set(replace(Bedtime.starting(store.now() // 1000, 0, 10), tucked_in=True))
    closed = Way("book"), Way("table", positions.monsters("")), Way(PICK, is_new_game=True)
    assert refusals(store, *closed) == ["bedtime"] * 3
    assert not any(refusals(store, Way("table", SMALL), Way("lock", is_past_gate=True)))


def test_the_lock_names_no_child(store):
    [mia] = store.add_children(["Mia"])
    lock = Lock().fixing(PICK, replace(LARGE.setup, seats=(mia.seat, LARGE.seats[1])))
    assert "Mia" not in dump(lock.record()) and mia.id not in dump(lock.record())
