"""Pick-A-Part at the table. What holds for every game is in test_games.py."""

import pytest

import positions
from checks import POINTED_AT, changed_options
from games.pick_a_part.levels import AT_EVERY_LEVEL, next_setup
from games.pick_a_part.state import score
from tablet import PICK

FIRST_LEVEL = {"pictures": 3, "shuffles": False, "help": (2, 0), **AT_EVERY_LEVEL}


@pytest.mark.parametrize(
    ("preset", "options"),
    [("Little ones", FIRST_LEVEL), ("Full rules", {})],
)
def test_a_preset_chosen_in_set_up_plays_to_its_result(tablet, preset, options):
    tablet.set_up(PICK, "Full rules", preset, "Start the game")
    save = tablet.play_the_ending(PICK)
    assert changed_options(save) == options
    assert tablet.winners() == save.match.winners
    tablet.wait(10)
    totals = [score(won, save.match.options).total for won in save.match.view(0).won]
    assert tablet.text(".total b").split() == list(map(str, totals))
    tablet.choose("Play again")
    again = tablet.saved(PICK)
    assert (again.setup, again.match.moves) == (next_setup(save.setup, save), [])
    assert again.match.seed != save.match.seed


@pytest.mark.slow
@pytest.mark.parametrize("options", [{"pictures": 6, "auto_collect": 0}, {"mixed": 1}], ids=str)
def test_other_ways_of_playing_go_from_the_deal_to_the_result(tablet, options):
    tablet.start(PICK, pace="quick", **options)
    match = tablet.play(PICK).match
    assert tablet.winners() == match.winners != []


def test_a_mixed_layout_has_large_cards_among_the_small(tablet):
    def groups_overlap():
        large, small = (
            [card.bounding_box() for card in tablet.page.locator(f".place.{size}").all()]
            for size in ("large", "small")
        )
        return all(min(s[way] for s in small) < max(c[way] for c in large) for way in "xy")

    tablet.start(PICK)
    assert not groups_overlap()
    tablet.start(PICK, mixed=1)
    assert groups_overlap()
    assert tablet.play_the_ending(PICK).match.winners


def test_together_everyone_loses_when_the_sun_has_set(tablet):
    tablet.resume(positions.pictures(together=True, pace="instant"))
    tablet.play(PICK, lambda match: "small 8" if match.view(0).open_large else "large 0")
    assert tablet.winners() == []
    assert "Try again together" in tablet.text(".result h1")


def test_help_is_chosen_per_child_shown_to_all_and_lights_a_match(tablet):
    tablet.set_up(PICK, "Full rules")
    tablet.tap(".seat")
    tablet.choose("Lots of help", "Done", "Start the game")
    tablet.make("large 0")
    assert tablet.count(".table .help") == tablet.count('.table [aria-label="Lots of help"]') == 1
    tablet.until("[data-tap][data-state=glowing]")
    glowing = tablet.page.locator("[data-state=glowing]").all()
    matches = []
    for move in (card.get_attribute("data-tap") for card in glowing):
        match = tablet.saved(PICK).match
        match.play(move)
        matches.append(match.view(0).matched)
    assert sorted(matches) == [False, True]


def test_alone_the_best_result_is_kept_for_each_table_size(tablet):
    def finish(*first_moves, count=3):
        save = positions.pictures(
            *first_moves, seats="person", pace="instant", count=count, shuffles=False
        )
        for picture in range(count):
            for part in range(3):
                ending = "collect" if part == 2 else "turn-back"
                for move in (f"large {picture}", f"small {3 * picture + part}", ending):
                    save.match.play(move)
        save.match.rewind(len(save.match.moves) - 1)
        tablet.resume(save)
        tablet.make("collect")
        tablet.reaches("result")
        return tablet.text(".best")

    miss = ("large 0", "small 8", "turn-back")
    assert finish(*miss) == "10 tries. Your best yet!"
    assert finish() == "9 tries. Your best yet!"
    assert finish(*miss) == "10 tries. Your best is 9."
    assert finish(count=4) == "12 tries. Your best yet!"


def test_an_idle_child_sees_the_targets_stir_and_a_wrong_tap_gets_a_pointer(tablet):
    tablet.resume(positions.pictures())
    stirring = "document.getAnimations().filter((each) => each.animationName === 'stir').length"
    assert not tablet.page.evaluate(stirring)
    tablet.wait(10)
    assert tablet.page.evaluate(stirring) == len(tablet.offered())
    tablet.tap(".place.small")
    assert tablet.page.locator(".place.small").first.evaluate("e => e.getAnimations().length")
    assert tablet.page.evaluate(POINTED_AT).startswith("large")
    assert tablet.moves == 0


def test_with_reduced_motion_an_idle_child_sees_the_targets_outlined(tablet):
    tablet.page.emulate_media(reduced_motion="reduce")
    tablet.resume(positions.pictures())
    outlined = """[...document.querySelectorAll(".place")]
      .filter((place) => getComputedStyle(place).outlineStyle === "dashed").length"""
    assert not tablet.page.evaluate(outlined)
    tablet.wait(10)
    assert tablet.page.evaluate(outlined) == len(tablet.offered()) > 0
