"""A monster watches, is ticklish and falls asleep. These meet one in the workshop."""

import re

import pytest

from monsters.parts import SLOTS

LULU = [f"Lulu’s {slot.replace('-', ' ')}" for slot in SLOTS]
CALM = ".creature:not([data-mood])"
MOVING = """() => document.querySelector('.creature').getAnimations({ subtree: true })
  .flatMap(({ effect }) => effect.target.dataset.slot ?? [])"""


@pytest.fixture
def workshop(tablet):
    tablet.go_home()
    tablet.choose("Monster workshop", "Start over", *LULU)
    tablet.until(".creature.dancing")
    tablet.until(CALM)
    return tablet


def middle_of(tablet, selector):
    box = tablet.page.locator(selector).first.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def part(tablet, slot):
    return middle_of(tablet, f".creature [data-slot={slot}] .piece")


def poke(tablet, spot):
    tablet.touch("touchStart", spot)
    tablet.touch("touchEnd")


def gaze(tablet):
    """How far each pupil has moved to the right."""
    styles = tablet.page.eval_on_selector_all(".eye img", "all => all.map(e => e.style.transform)")
    return [int(re.search(r"translate\((-?\d+)%", style)[1]) for style in styles]


def test_a_poked_part_moves_and_the_face_answers(workshop):
    for slot in SLOTS:
        poke(workshop, part(workshop, slot))
        assert workshop.page.evaluate(MOVING) == [slot]
        assert not workshop.count(CALM)
        workshop.until(CALM)


def test_a_rubbing_finger_tickles_each_part_that_it_reaches(workshop):
    leg = part(workshop, "left-leg")
    workshop.touch("touchStart", part(workshop, "body"))
    workshop.touch("touchMove", leg)
    workshop.touch("touchEnd")
    assert workshop.page.evaluate(MOVING) == ["left-leg"]


def test_the_keyboard_tickles_the_parts_in_turn(workshop):
    tickled = []
    for _slot in SLOTS:
        workshop.page.get_by_role("button", name="Tickle the monster").press("Enter")
        tickled += workshop.page.evaluate(MOVING)
        workshop.until(CALM)
    assert tickled == list(SLOTS)


def test_with_reduced_motion_only_the_face_answers(workshop):
    workshop.page.emulate_media(reduced_motion="reduce")
    workshop.next_frame()
    poke(workshop, part(workshop, "head"))
    assert workshop.count(".creature[data-mood=giggling]")
    assert not workshop.page.evaluate(MOVING)


def test_the_eyes_follow_a_finger_and_cross_when_it_comes_between_them(workshop):
    between = part(workshop, "head")
    poke(workshop, {"x": 2, "y": between["y"]})
    assert max(gaze(workshop)) < -10
    workshop.wait(0.2)
    poke(workshop, between)
    left, right = gaze(workshop)
    assert left > 0 > right


def test_a_monster_left_alone_falls_asleep_and_keeps_nothing_running(workshop):
    workshop.until(".creature[data-mood=sleepy]")
    assert not workshop.page.evaluate("document.getAnimations().length + clock.timers.length")
    poke(workshop, {"x": 2, "y": 300})
    assert workshop.count(CALM)


@pytest.mark.parametrize(("onto", "colour"), [(".creature", "Bloop"), (".workshop .mute", "Lulu")])
def test_a_part_goes_on_only_if_it_is_dragged_to_the_monster(workshop, onto, colour):
    start, end = workshop.aim('[aria-label="Bloop’s left leg"]'), middle_of(workshop, onto)
    workshop.touch("touchStart", start)
    workshop.touch("touchMove", end)
    workshop.touch("touchEnd")
    workshop.wait(1)
    assert f"{colour}’s left leg" in workshop.page.get_attribute(".creature", "aria-label")
