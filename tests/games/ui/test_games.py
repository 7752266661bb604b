"""What every game shares: the guide, undo, links, and playing together."""

import random

import pytest

import positions
from checks import (
    POINTER,
    changed_options,
    pointed_at,
)
from player import link
from tablet import MONSTER, PICK, TURN, icon, on_home


@pytest.mark.parametrize("game", [PICK, MONSTER])
@pytest.mark.journey
def test_at_first_one_tap_starts_a_game_that_the_hand_guides_to_its_end(tablet, game):
    tablet.go_home()
    tablet.tap(on_home(game, ".cover"))
    if game == PICK:
        tablet.tap(".warm-up [data-tap=skip]")
    tablet.reaches("table")
    tablet.until(TURN)
    save = tablet.saved(game)
    assert [seat.player for seat in save.seats] == ["person", "easy"]
    assert changed_options(save).keys() & {"auto_collect", "open_hands"}
    while tablet.screen == "table":
        tablet.tap(f'[data-tap="{pointed_at(tablet)}"]')
        tablet.until(TURN)
    tablet.choose("Play again")
    tablet.until("[data-tap]")
    tablet.wait(5)
    assert not tablet.count(POINTER)


@pytest.mark.parametrize(
    ("game", "options"), [(PICK, {"auto_collect": 0}), (MONSTER, {"help": "2,2"})]
)
def test_random_taps_finish_a_game(tablet, game, options):
    chance = random.Random(1)
    tablet.start(game, **options)
    for _tap in range(300):
        tablet.tap(f'[data-tap="{chance.choice(tablet.offered())}"]')
        tablet.until(TURN)
        if tablet.screen != "table":
            break
    assert tablet.screen == "result"


@pytest.mark.parametrize("game", [PICK, MONSTER])
def test_together_everyone_wins_as_one(tablet, game):
    tablet.start(game, together=1)
    assert tablet.text(".countdown") == str(tablet.saved(game).match.view(0).turns_left)
    assert tablet.play_the_ending(game).match.winners == [0, 1]
    assert tablet.text(".result h1") == "You did it together!"
    assert tablet.count(".podium .winner") == tablet.count(".podium .panel") > 0


@pytest.mark.journey
def test_undo_goes_back_past_the_computer_to_the_last_choice(tablet):
    tablet.resume(positions.pictures(seats="person,hard"))
    tablet.press("pause")
    assert tablet.page.locator(icon("arrow-u-up-left")).is_disabled()
    tablet.press("play")
    tablet.make("large 0")
    tablet.make("small 8")
    tablet.until(TURN)
    assert tablet.moves > 4
    tablet.press("pause", "arrow-u-up-left")
    tablet.until(TURN)
    assert tablet.saved(PICK).match.moves == ["large 0"]
    assert tablet.count(".board .face") == 1
    assert tablet.offered() == [f"small {place}" for place in range(9)] + ["collect"]


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("#game=chess", "“chess”"),
        ("#game=make-a-monster&pace=warp", "“warp”"),
        ("#game=make-a-monster&<b>=1", "“<b>”"),
    ],
)
def test_a_bad_link_leads_to_set_up_and_names_the_cause(tablet, address, cause):
    tablet.start(PICK)
    kept = tablet.stored(f"game:{PICK}")
    tablet.follow(address)
    tablet.reaches("setup")
    assert cause in tablet.text("[role=alert].problem")
    assert tablet.stored(f"game:{PICK}") == kept


def test_a_link_is_used_once_and_skips_the_guide(tablet):
    tablet.page.goto("about:blank")
    tablet.launch(link(PICK, pace=None))
    tablet.until(TURN)
    tablet.wait(5)
    assert not tablet.count(POINTER)
    tablet.make("large 1")
    tablet.launch()
    tablet.until(TURN)
    assert (tablet.moves, tablet.count(".place[data-state=open]")) == (1, 1)
    assert "#" not in tablet.page.url
