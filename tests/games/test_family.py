"""Ages, a mixed table and the first game, with no browser."""

from dataclasses import replace
from statistics import fmean

import pytest

from engine.first_game import after_first_game, as_first_game
from engine.saves import Save
from engine.seats import PERSON, help_by_age, read_seat, seats_for
from engine.setup import Setup
from games.make_a_monster.fairness import fair_help
from games.pick_a_part import levels
from games.pick_a_part.labels import label_of
from tools.bench import family
from tools.bench.family import MONSTER, PICK
from tools.bench.reference import perfect_memory, play_out


def seats(*who):
    players = [each if each == "easy" else PERSON for each in who]
    pairs = zip(seats_for(players), who, strict=True)
    return tuple(replace(seat, age=age) if seat.is_person else seat for seat, age in pairs)


def gentle(*who, level=1):
    return levels.at_level(Setup.checked(PICK, seats(*who), {}), level)


@pytest.mark.parametrize(("game", "level"), [(PICK, 1), (PICK, 2), (MONSTER, 1)])
def test_everyone_at_a_mixed_table_wins_sometimes(game, level):
    # The benchmark plays enough games to hold these to 20-45%.
    rates = map(fmean, family.shares(game, family.mixed_table(game, level), range(150)))
    assert all(0.14 < rate < 0.52 for rate in rates)


@pytest.mark.parametrize("game", [PICK, MONSTER], ids=lambda game: game.id)
def test_a_glow_follower_wins_a_first_game(game):
    assert family.first_games_won(game, range(150)) >= 0.99


def test_racing_follows_a_first_game_but_a_chosen_team_stays():
    race = gentle("little", "easy")
    assert after_first_game(PICK, as_first_game(PICK, race)) == race
    team = race.with_options(together=True)
    assert after_first_game(PICK, team) == team


def test_help_goes_by_age_only_where_ages_differ():
    assert help_by_age(seats("little", "big", "grown-up", "easy")) == (2, 1, 0, 0)
    assert help_by_age(seats("little", "little", "easy")) == (0, 0, 0)


def test_a_head_start_is_given_only_where_skill_counts():
    setup = Setup.checked(MONSTER, seats("little", "grown-up"), {})
    assert fair_help(setup) == (0, 0)
    assert fair_help(setup.with_options(challenge=True)) == (2, 0)


def test_a_big_child_starts_higher_and_a_slip_of_the_finger_costs_no_level():
    big = gentle("big", "easy")
    assert (big.options["pictures"], big.options["help"]) == (5, (1, 0))
    assert levels.level_of(replace(big, seats=seats("little", "easy"))) == 1
    assert levels.level_of(levels.at_level(big, 1, keep=True)) == 1


def test_a_mixed_game_moves_nobody_along_the_ladder():
    setup = gentle("little", "grown-up", level=3)
    for seed in range(5):
        match = play_out(PICK, [perfect_memory] * 2, seed, setup.options)
        assert levels.next_setup(setup, Save(match, setup.seats)) == setup


def test_an_age_is_stored_with_its_seat():
    for seat in seats("little", "big", "grown-up"):
        assert read_seat(seat.record()) == seat


def test_no_two_places_have_the_same_mark():
    assert len({label_of(place).name for place in range(48)}) == 48
