"""Set-up as a family uses it, and the first game that it leads to."""

import pytest

from tablet import MONSTER, PICK, TURN, icon, on_home

OUT_OF_SIGHT = """[...document.querySelectorAll(".setup button")].filter(button => {
  const box = button.getBoundingClientRect();
  const top = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
  return box.bottom > innerHeight || !button.contains(top);
}).length"""
START = ".setup footer .big"


def open_set_up(tablet, game):
    tablet.go_home()
    tablet.tap(on_home(game, "[data-home^=setup]"))
    tablet.reaches("setup")


def dealt(tablet, game):
    tablet.tap(START)
    tablet.until(TURN)
    return tablet.saved(game)


@pytest.mark.parametrize("game", [PICK, MONSTER])
def test_set_up_is_fifteen_controls_and_all_in_sight(tablet, game):
    open_set_up(tablet, game)
    assert tablet.count(".setup :is(button, input, select, summary)") <= 15
    for size in (1080, 810), (390, 844):
        tablet.resize(size)
        assert tablet.page.evaluate(OUT_OF_SIGHT) == 0


def test_ages_set_the_help_and_the_order_and_are_remembered(tablet):
    ada, ben = tablet.enrol("Ada", "Ben")
    tablet.teach(PICK, child=ben.id)
    tablet.set_up(PICK, "Add a grown-up", "Add a child")
    tablet.tap("dialog.who .child")
    tablet.tap(".seat:first-child")
    tablet.choose("Big", "Done")
    save = dealt(tablet, PICK)
    assert [(seat.child, seat.age) for seat in save.seats[:3]] == [
        (ben.id, "little"),
        (ada.id, "big"),
        ("", "grown-up"),
    ]
    assert save.match.options.help == (2, 1, 0, 0)
    assert not save.is_team_game
    assert [child.age for child in tablet.children] == ["big", "little"]


def test_a_first_game_is_played_together_and_the_next_is_a_race(tablet):
    tablet.prefer(pace="quick")
    tablet.go_home()
    tablet.tap(on_home(MONSTER, ".cover"))
    tablet.until(TURN)
    tablet.teach("take", "give", "wild", "scientist")
    first = tablet.play_the_ending(MONSTER)
    assert first.is_team_game and first.match.winners == [0, 1]
    tablet.tap(icon("arrows-clockwise"))
    tablet.reaches("table")
    options = tablet.saved(MONSTER).match.options
    assert not (options.together or options.long_day)


@pytest.mark.parametrize("choice", ["Who will win?", "Full rules"])
def test_a_family_may_race_at_once(tablet, choice):
    open_set_up(tablet, MONSTER)
    tablet.choose(choice)
    options = dealt(tablet, MONSTER).match.options
    assert not (options.together or options.long_day)


def test_a_newcomer_who_joins_has_a_first_game_too(tablet):
    tablet.enrol("Ada", "Ben")
    tablet.set_up(MONSTER, "Add a child")
    tablet.tap("dialog.who .child")
    assert dealt(tablet, MONSTER).is_team_game


def test_a_preset_leaves_the_round_table_and_the_marks_alone(tablet):
    tablet.set_up(PICK, "More options")
    tablet.tap(".more-options .setting:nth-child(1)", ".more-options .setting:nth-child(2)")
    tablet.choose("Close", "Full rules")
    options = dealt(tablet, PICK).match.options
    assert options.round_table and options.labels and options.shuffles
