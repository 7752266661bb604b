"""What a child sees at the Pick-A-Part table: hints, winnings, robots, levels and the ending."""

import pytest

import positions
from checks import POINTED_AT
from engine.computer import choose_move
from games.pick_a_part.levels import AT_EVERY_LEVEL
from tablet import PHONE, PICK

MATCH, MISS = ("large 0", "small 0"), ("large 0", "small 8", "turn-back")
ALL_BUT_THE_LAST_PART = (*MATCH, "turn-back", "large 0", "small 1", "turn-back", "large 0")
FOCUSED = "document.activeElement.dataset.tap"
ABOVE_THE_VEIL = """() => {
  const veil = getComputedStyle(document.querySelector(".board"), "::before").zIndex;
  return [...document.querySelectorAll(".place")]
    .filter((card) => getComputedStyle(card).zIndex > Number(veil))
    .map((card) => card.dataset.state);
}"""


def boxes(tablet, selector):
    return [each.bounding_box() for each in tablet.page.locator(selector).all()]


def test_after_a_match_a_tap_on_another_big_card_goes_on(tablet):
    tablet.resume(positions.pictures(*MATCH))
    assert tablet.page.evaluate(FOCUSED) == "turn-back"
    tablet.tap('[data-tap="large 2"]')
    tablet.until('[data-tap="small 8"]')
    assert tablet.saved(PICK).match.moves == [*MATCH, "turn-back", "large 2"]


def test_the_hand_that_answers_a_stray_tap_never_points_at_the_claim(tablet):
    tablet.resize((810, 1080))
    tablet.resume(positions.pictures(*MATCH))
    for card in (6, 7, 8):
        tablet.tap(f'[aria-label="Small card {card + 1}"]')
        assert tablet.page.evaluate(POINTED_AT) not in ("collect", None)
        tablet.wait(3)


@pytest.mark.parametrize("target", [".action:not(.collect)", ".large[data-state=open]"])
def test_waiting_for_a_tap_both_the_button_and_the_card_turn_a_miss_back(tablet, target):
    tablet.resume(positions.pictures("large 0", "small 8", pace="tap"))
    tablet.tap(target)
    tablet.until('[data-tap="large 0"]')
    assert tablet.saved(PICK).match.moves == list(MISS)


def test_a_game_that_was_left_on_a_miss_calls_only_the_next_player(tablet):
    tablet.resume(positions.pictures("large 0", "small 8"))
    assert tablet.text("[role=log]").count("your turn") == 1


def test_all_that_does_not_glow_is_dimmed_and_found_parts_are_ticked(tablet):
    moves = (*MATCH, "turn-back", "large 0")
    tablet.resume(positions.pictures(*moves, help=(2, 0), **AT_EVERY_LEVEL))
    assert tablet.page.evaluate(ABOVE_THE_VEIL) == ["open", "glowing", "glowing"]
    assert (tablet.count(".checklist > *"), tablet.count(".checklist > .ticked")) == (3, 1)
    assert tablet.count('.place[aria-label$="Already found: the bird"]') == 1


@pytest.mark.parametrize("mixed", [False, True])
def test_cards_come_back_to_their_places_when_a_phone_is_turned_back(tablet, mixed):
    tablet.resize(PHONE)
    tablet.resume(positions.pictures(count=6, mixed=mixed))
    before = boxes(tablet, ".place")
    tablet.resize(PHONE[::-1])
    assert boxes(tablet, ".place") != before
    tablet.resize(PHONE)
    assert boxes(tablet, ".place") == before


def test_on_a_crowded_phone_winnings_have_a_count_can_be_recognised_and_enlarge(tablet):
    save = positions.pictures(seats="person,person,person,person", count=12)
    while len(save.match.view(0).won[0]) < 8 or save.match.view(0).open_large:
        save.match.play(choose_move(save.match, "easy"))
    tablet.resize(PHONE)
    tablet.resume(save)
    assert min(box["width"] for box in boxes(tablet, ".won:not([hidden])")) >= 40
    assert tablet.count(".meter[aria-label*=point]") == 4
    tablet.tap(".winnings")
    held = {card.picture for card in save.match.view(0).won[0]}
    assert len(boxes(tablet, "dialog .won")) == len(held)
    tablet.press("x")


def test_a_won_part_joins_an_outline_and_the_last_one_brings_the_whole_picture(tablet):
    tablet.resume(positions.pictures(*ALL_BUT_THE_LAST_PART, auto_collect=True))
    assert (tablet.count(".won .unfinished"), tablet.text(".meter").split()) == (1, ["2", "0"])
    tablet.make("small 2")
    tablet.until(".table > .show")
    tablet.turn()
    assert (tablet.count(".won.whole"), tablet.text(".meter").split()) == (1, ["7", "0"])


def test_a_robot_claps_for_the_child_and_says_oops_when_it_misses(tablet):
    tablet.resume(positions.pictures("large 0", seats="person,easy", count=12))
    tablet.make("small 0")
    tablet.until("[data-mood=clapping] .robot-glad")
    for move in ("turn-back", "large 0", "small 8"):
        tablet.make(move)
    tablet.until(".flyer .robot-hand")
    tablet.until("[data-mood=oops] .robot-oops")
    assert "Oops!" in tablet.text(".caption")


def test_a_team_has_one_result_and_its_sums_are_behind_a_tap(tablet):
    tablet.finish(positions.pictures(together=True, pace="instant"))
    assert (tablet.count(".podium .panel"), tablet.count(".podium .crown")) == (1, 2)
    assert (tablet.text(".total b"), tablet.count(".total .art")) == ("21", 21)
    assert (tablet.count(".won.whole"), "×" in tablet.text(".result")) == (3, False)
    tablet.tap(".total")
    assert "9 × 1 = 9" in tablet.text("dialog")
    tablet.press("x")


def test_a_level_that_a_grown_up_picks_is_dealt_and_stays(tablet):
    tablet.prefer(pace="quick")
    tablet.teach(PICK)
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.press("users-three")
    tablet.tap(".child")
    tablet.press("stairs")
    tablet.choose("Level 2: 4 pictures, Lots of help")
    tablet.leave(PICK)
    tablet.choose("Full rules", "Little ones", "Start the game")
    first = tablet.play_the_ending(PICK)
    tablet.choose("Play again")
    assert (first.match.options.pictures, first.match.options.keep_level) == (4, True)
    assert tablet.saved(PICK).setup == first.setup
