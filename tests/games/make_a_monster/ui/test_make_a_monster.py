"""Make a Monster at the table. What holds for every game is in test_games.py."""

import pytest

import positions
from checks import assert_plays_again_with_new_cards, changed_options
from engine.computer import choose_move
from tablet import MONSTER, TURN

LITTLE_ONES = {"open_hands": True, "play_on": True, "auto_play": True}


@pytest.mark.parametrize(("preset", "options"), [("Little ones", LITTLE_ONES), ("Full rules", {})])
def test_a_preset_chosen_in_set_up_plays_to_its_result(tablet, preset, options):
    tablet.set_up(MONSTER, "Full rules", preset, "Start the game")
    save = tablet.play_the_ending(MONSTER)
    assert changed_options(save) == options
    assert tablet.winners() == save.match.winners
    assert_plays_again_with_new_cards(tablet, save)


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [{"seats": "person,person"}, {"challenge": 1}, {"together": 1}, {"play_on": 1}],
    ids=str,
)
def test_other_ways_of_playing_go_from_the_deal_to_the_result(tablet, options):
    tablet.start(MONSTER, pace="quick", **options)
    match = tablet.play(MONSTER).match
    assert tablet.winners() == match.winners != []


def test_the_challenge_ends_with_a_monster_of_one_kind(tablet):
    tablet.start(MONSTER, challenge=1, seats="person,easy")
    match = tablet.play_the_ending(MONSTER).match
    assert tablet.winners() == match.winners
    parts = tablet.page.locator(".winner .creature").get_attribute("aria-label").split(", ")
    assert len(parts) == 6
    assert len({part.split("’")[0] for part in parts} - {"Rainbow"}) == 1


def test_help_gives_a_monster_a_head_start(tablet):
    tablet.start(MONSTER, help="2,0")
    assert tablet.count(".panel:nth-child(1) .limb.filled") > 0
    assert tablet.count(".panel:nth-child(2) .limb.filled") == 0


def test_after_a_win_the_others_may_finish_their_monsters(tablet):
    tablet.finish(positions.short_race(pace="instant"))
    won = tablet.saved(MONSTER)
    tablet.choose("Play on and finish the monsters")
    match = tablet.play_the_ending(MONSTER).match
    assert tablet.winners() == match.winners == won.match.winners
    assert (tablet.count(".podium .limb.filled"), tablet.count(".encore")) == (12, 0)


def test_playing_on_once_does_not_change_the_next_game(tablet):
    tablet.set_up(MONSTER, "Full rules")
    save = positions.short_race(pace="instant")
    save.from_link = False
    tablet.finish(save)
    tablet.choose("Play on and finish the monsters")
    assert tablet.play_the_ending(MONSTER).match.options.play_on
    tablet.choose("Play again")
    tablet.until("[data-tap]")
    assert not tablet.saved(MONSTER).match.options.play_on


def test_computers_finish_at_once_when_every_person_has(tablet):
    save = positions.short_race(seats="person,easy", play_on=True)
    tablet.resume(save)
    while not (match := tablet.saved(MONSTER).match).view(0).finished:
        tablet.make(choose_move(match, "hard"))
        won_at = tablet.seconds
        tablet.until(TURN)
    tablet.reaches("result")
    assert tablet.saved(MONSTER).match.view(0).finished == (0, 1)
    assert tablet.seconds - won_at < 10


@pytest.mark.parametrize(
    ("card", "lesson"),
    [("take-head", "takes a part"), ("wild", "any part"), ("scientist", "two more cards")],
)
def test_a_special_card_is_shown_in_action_the_first_time_only(tablet, card, lesson):
    others = "pink-head pink-body green-head green-body orange-head"
    save = positions.monsters(f"{card} blue-head blue-body {others}", open_hands=True)
    save.from_link = False
    tablet.resume(save)
    tablet.make("draw")
    tablet.until(".lesson")
    assert lesson in tablet.text(".lesson")
    assert not tablet.offered()
    tablet.until(TURN)
    tablet.resume(save)
    tablet.make("draw")
    tablet.until(".lesson, [data-tap]")
    assert not tablet.count(".lesson")
