"""What the Make a Monster table shows a child: hands, the glow, the goal and the ending."""

from collections import Counter

import pytest

import positions
from engine.seats import LONGEST_NAME
from tablet import MONSTER, PHONE, TABLET, TURN, icon

MINE = ".panel:nth-child(1)"
ROBOTS_HAND = "pink-head pink-body pink-left-arm"


def glowing(tablet):
    taps = "all => all.map((button) => button.dataset.tap)"
    return tablet.page.eval_on_selector_all("[data-use=play][data-tap]", taps)


def nearly_blue(hand, draws, *moves, **options):
    """A Challenge in which the first player lacks only the legs of the blue monster."""
    cards = f"{hand} {ROBOTS_HAND} take-body {draws}"
    return positions.monsters(cards, *moves, challenge=1, open_hands=1, help=(2, 0), **options)


def test_in_little_ones_a_card_with_one_use_just_plays(tablet):
    cards = f"scientist take-head take-head {ROBOTS_HAND} wild take-body"
    tablet.resume(positions.monsters(cards, "draw", open_hands=1, auto_play=1))
    tablet.tap("[data-tap^='scientist ']")
    assert tablet.saved(MONSTER).match.moves == ["draw", "scientist"]


def test_each_hand_shows_once_and_a_computers_never_in_the_tray(tablet):
    cards = f"blue-head blue-body wild {ROBOTS_HAND} take-body green-head pink-left-leg"
    tablet.resume(positions.monsters(cards, "draw", seats="person,easy", open_hands=1))
    assert (tablet.count(".hand .card"), tablet.count(".small-hand .card")) == (4, 3)
    tablet.make("place blue-head")
    tablet.until(".small-hand > :nth-child(4)")
    assert tablet.count(".small-hand [data-family=pink]") == 4
    assert (tablet.count(".hand .card"), tablet.count(".hand [data-family=pink]")) == (3, 0)


@pytest.mark.parametrize("size", [(1080, 810), (390, 844)], ids=str)
def test_a_tap_where_a_card_lay_does_not_open_the_next_hand(tablet, size):
    tablet.resize(size)
    tablet.resume(
        positions.monsters(f"blue-head blue-body green-body {ROBOTS_HAND} wild wild", "draw")
    )
    tablet.tap("[data-tap=cover]")
    tablet.until(".held[data-tap]")
    places = [tablet.aim(f".held:nth-child({place})") for place in range(1, 5)]
    tablet.make("place blue-head")
    tablet.until("[data-tap=cover]")
    for place in places:
        tablet.touch("touchStart", place)
        tablet.touch("touchEnd")
        tablet.wait(1)
    assert tablet.offered() == ["cover"]


def test_undo_is_off_once_a_secret_card_has_been_drawn(tablet):
    tablet.start(MONSTER, seats="person,person", together=1, seed=24)
    tablet.make("draw")
    tablet.make("scientist")
    tablet.press("pause")
    tablet.until(icon("arrow-u-up-left") + ":disabled")


def test_together_a_take_is_a_picture_of_giving(tablet):
    tablet.resume(positions.monsters("take-head", together=1, open_hands=1))
    assert tablet.count(".held[aria-label='Give a head'] .card.give")
    assert not tablet.count(".card.take")


def test_a_hand_of_eleven_lies_in_even_rows(tablet):
    tablet.resume(positions.hand_of(11))
    for size in (1080, 810), (810, 1080), (390, 844):
        tablet.resize(size)
        tops = tablet.page.eval_on_selector_all(".held", "all => all.map((each) => each.offsetTop)")
        rows = Counter(tops).values()
        assert max(rows) - min(rows) <= 1


@pytest.mark.parametrize("size", [(390, 420), (320, 400)], ids=str)
def test_four_monsters_fit_a_split_screen(tablet, size):
    tablet.resume(positions.with_widest_choices())
    tablet.resize(size)
    assert tablet.layout_problems() == []
    heights = [each.bounding_box()["height"] for each in tablet.page.locator(".creature").all()]
    assert min(heights) > 80
    tablet.tap("[data-tap^='wild ']")
    tablet.until(".option[data-tap]")
    assert tablet.layout_problems() == []


def test_the_challenge_pictures_the_goal_and_glows_only_for_what_helps(tablet):
    tablet.resume(nearly_blue("green-head wild take-head", "green-body"))
    assert "Still missing: Bloop’s left leg, Bloop’s right leg" in tablet.text(".caption")
    assert tablet.count(f"{MINE} .goal[data-family=blue] .limb.filled") == 6
    tablet.make("draw")
    tablet.until(TURN)
    assert glowing(tablet) == ["wild 1"]
    tablet.tap("[data-tap='wild 1']")
    tablet.until(".option[data-tap]")
    assert glowing(tablet) == ["wild left-leg", "wild right-leg"]
    assert tablet.count("[data-tap='wild head'][aria-label$='in place of Bloop’s head'] .lost")


def test_a_full_monster_of_mixed_parts_is_told_why_it_has_not_won(tablet):
    opening = "draw", "place green-left-leg", "draw", "place pink-head", "draw"
    hand, draws = "green-left-leg green-right-leg take-head", "take-head take-head take-body"
    tablet.resume(nearly_blue(hand, draws, *opening))
    tablet.make("place green-right-leg")
    tablet.until(TURN)
    assert "All six parts must come from the same monster." in tablet.text("[role=log]")
    assert tablet.count(f"{MINE} .limb.wrong") == 2


def test_the_written_rules_follow_the_game_at_hand(tablet):
    tablet.start(MONSTER, challenge=1, together=1)
    tablet.press("pause", "question-mark", "book-open")
    tablet.reaches("rules")
    rules = tablet.text(".rule-list")
    assert "the same monster" in rules
    assert "gives a friend" in rules
    assert "Any mix" not in rules


def test_a_finished_monster_wakes_is_named_dances_and_can_be_followed(tablet):
    tablet.finish(positions.short_race(seats="person,easy"))
    assert tablet.count(".winner .creature[data-mood=sleepy]")
    tablet.until(".winner.named .creature.dancing")
    name = tablet.text(".monster-name")
    assert name in tablet.text("[role=log]")
    tablet.until(".flyer .snapshot")
    tablet.tap(".to-gallery:has(.monster)")
    tablet.until("dialog[open]")
    assert name in tablet.page.locator("dialog[open]").evaluate("(dialog) => dialog.outerHTML")


@pytest.mark.parametrize("letter", ["W", "あ"])
@pytest.mark.parametrize("seats", ["person,easy", "person,easy,easy,easy"])
def test_the_longest_name_fits_over_its_monster(tablet, seats, letter):
    tablet.finish(positions.monsters("", seats=seats, play_on=1))
    album, name = tablet.value("gallery"), letter * LONGEST_NAME
    album.rename(next(iter(album.monsters)), name, 1)
    tablet.keep(album)
    tablet.launch().until(".named")
    assert tablet.text(".monster-name") == name
    for size in TABLET, PHONE, (320, 400):
        tablet.resize(size)
        assert tablet.layout_problems() == []


@pytest.mark.parametrize("size", [TABLET, PHONE, (320, 400)])
def test_a_robots_monster_is_not_hidden_by_its_name_at_a_full_table(tablet, size):
    tablet.resize(size)
    tablet.finish(positions.monsters("", seats="person,person,person,easy"))
    tablet.until(".named:not(.by-person)")
    parts = ".monster-name", ".named .creature"
    name, monster = (tablet.page.locator(each).bounding_box() for each in parts)
    assert name["y"] + name["height"] < monster["y"] + monster["height"] / 4
    assert tablet.layout_problems() == []
