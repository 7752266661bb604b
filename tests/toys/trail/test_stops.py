"""The trail's stops are real games, get harder as promised, and give the right stars."""

import pytest

from engine.match import Match
from engine.seats import PERSON, new_seat
from games import GAMES
from games.make_a_monster import demonstration as monster_rules
from games.pick_a_part import demonstration as pick_rules
from monsters.parts import NEW_COLOURS
from tools.bench.trail import game_at, outcome_at
from toys.trail.map import HEIGHT, WIDTH, spot_of
from toys.trail.progress import Progress, stars_for
from toys.trail.stops import MONSTER, PICK, STOPS, find_stop

HARDER_RULES = {PICK: pick_rules.harder_rules, MONSTER: monster_rules.harder_rules}
each_stop = pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.id)


def setup_at(stop):
    return stop.setup(GAMES[stop.game], new_seat(PERSON, ()))


@each_stop
def test_a_glow_follower_finishes_and_earns_a_star(stop):
    assert stars_for(game_at(stop, "glow follower", 1)) >= 1


@pytest.mark.parametrize("stop", STOPS[:6], ids=lambda stop: stop.id)
def test_a_glow_follower_wins_at_least_half_of_the_first_stops(stop):
    assert outcome_at(stop, "glow follower", range(30)).wins >= 0.5


@pytest.mark.slow
@pytest.mark.parametrize("stop", STOPS[6:18], ids=lambda stop: stop.id)
def test_the_middle_stops_are_a_fair_fight_for_four_cards(stop):
    assert 0.35 <= outcome_at(stop, "four cards", range(200)).wins <= 0.75


@pytest.mark.slow
@pytest.mark.parametrize("stop", [s for s in STOPS[18:] if s.game == PICK], ids=lambda s: s.id)
def test_three_stars_at_the_last_stops_take_memory(stop):
    assert outcome_at(stop, "perfect", range(150)).three_stars >= 1 / 3
    assert outcome_at(stop, "random", range(60)).three_stars < 0.02


def test_each_harder_rule_first_comes_at_the_stop_whose_sign_shows_it():
    firsts = {}
    for stop in STOPS:
        for rule in HARDER_RULES[stop.game](setup_at(stop)):
            firsts.setdefault(rule, stop.new)
    assert firsts == {rule: rule for rule in ("claiming", "shuffles", "secret-hands", "challenge")}


@each_stop
def test_every_step_of_a_harder_rule_is_legal(stop):
    for rule, (save, steps) in HARDER_RULES[stop.game](setup_at(stop)).items():
        events = [event for step in steps if step.move for event in save.match.play(step.move)]
        shown = {"claiming": "Collected", "shuffles": "Shuffled", "secret-hands": "Taken"}
        assert shown.get(rule, "Finished") in {type(event).__name__ for event in events}


def test_the_trail_leads_to_the_printed_rules_of_both_games_and_to_every_new_monster():
    printed = {
        stop.game
        for stop in STOPS
        if Match(GAMES[stop.game], 2, 0).options
        == Match(GAMES[stop.game], len(stop.robots) + 1, 0, setup_at(stop).options).options
    }
    assert printed == {PICK, MONSTER}
    assert tuple(stop.meets for stop in STOPS if stop.meets) == NEW_COLOURS


def test_every_stop_has_an_id_and_a_spot_of_its_own_on_the_map():
    spots = [spot_of(place) for place in range(len(STOPS))]
    assert len({stop.id for stop in STOPS}) == len(STOPS)
    assert all(0 < spot.real < WIDTH and 0 < spot.imag < HEIGHT for spot in spots)
    assert min(abs(a - b) for a in spots for b in spots if a != b) > 0.2 * WIDTH


def test_a_loss_earns_one_star_a_forgetful_win_two_and_a_sharp_one_three():
    alone, champion = find_stop("alone"), find_stop("champion")
    assert stars_for(game_at(champion, "random", 1)) == 1
    assert stars_for(game_at(alone, "random", 1)) == 2
    assert stars_for(game_at(alone, "perfect", 1)) == 3


def test_stars_only_grow_and_open_the_next_stop():
    progress = Progress().earning("three", 3).earning("three", 1)
    assert (progress.total, progress.reached) == (3, 1)
    other = Progress({"three": 2, "four": 1, "from-a-later-release": 2})
    assert progress.joined(other) == other.joined(progress)
    assert (progress.joined(other).total, progress.joined(other).reached) == (4, 3)
    assert Progress({stop.id: 1 for stop in STOPS}).reached == len(STOPS) - 1
