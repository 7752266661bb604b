"""No way of starting a game loses a game that is played for a stop or a sticker."""

from dataclasses import replace
from random import Random

import pytest

import positions
from storage.children import Roster
from storage.saved_games import SavedGames, everyones_saves
from tablet import CHILD
from tests.storage.devices import MemoryDevice

GOALS = [{"stop": "three"}, {"stop": "four"}, {"stop": "five"}, {"wish": "nest/0"}]


@pytest.fixture
def store():
    store = MemoryDevice().launch()
    store.set(Roster((CHILD,)))
    return store


@pytest.fixture
def saves(store):
    return SavedGames(store, "pick-a-part", CHILD.id)


def begun(number, **details):
    return replace(positions.pictures("large 0"), began=number, **{"from_link": False, **details})


@pytest.mark.parametrize("seed", range(10))
def test_every_game_with_a_goal_is_kept_once(store, saves, seed):
    chance, kept = Random(seed), {}
    for number in range(1, 40):
        match chance.choice(["goal", "goal", "link", "own", "earlier", "lock"]):
            case "goal":
                save = begun(number, **chance.choice(GOALS))
                if not saves.go_back_to(lambda left, goal=save.goal: left.goal == goal):
                    saves.start(save)
                kept.setdefault(save.goal, number)
            case "link":
                saves.make_room()
                saves.start(begun(number, from_link=True))
            case "own":
                saves.start(begun(number))
            case "earlier":
                saves.bring_back_earlier()
            case "lock" if not saves.take_up(lambda save: bool(save.lock)):
                saves.start(begun(number, lock="on"))
        found = sorted((save.goal, save.began) for save in everyones_saves(store) if save.goal)
        assert found == sorted(kept.items())


def test_a_stop_that_is_started_over_leaves_no_old_game_behind(saves):
    saves.start(begun(1, stop="three"))
    saves.start(begun(2, stop="three"))
    assert [save.began for save in saves.with_goals()] == [2]


def test_stops_push_out_neither_the_childs_own_game_nor_the_earlier_one(saves):
    saves.earlier.save(begun(1))
    saves.start(begun(2))
    for number, goal in enumerate(GOALS, 3):
        saves.start(begun(number, **goal))
    assert (saves.earlier.load().began, saves.waiting.load().began) == (1, 2)


@pytest.mark.parametrize("passing", ["from_link", "is_aside"])
def test_one_link_or_deck_after_another_keeps_the_usual_game(saves, passing):
    saves.start(begun(1))
    for number in 2, 3, 4:
        saves.make_room()
        saves.start(begun(number, **{passing: True}))
    assert saves.earlier.load().began == 1


def test_a_stop_after_a_link_keeps_both_games(saves):
    saves.start(begun(1))
    saves.make_room()
    saves.start(begun(2, from_link=True))
    saves.start(begun(3, stop="three"))
    assert (saves.waiting.load().began, saves.earlier.load().began) == (1, 2)


def test_a_link_after_a_stop_leads_back_to_the_usual_game(saves):
    saves.start(begun(1))
    saves.start(begun(2, stop="three"))
    saves.make_room()
    saves.start(begun(3, from_link=True))
    saves.bring_back_earlier()
    assert (saves.latest.load().began, saves.one_before().began) == (1, 3)
    assert [save.began for save in saves.with_goals()] == [2]
