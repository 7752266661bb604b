"""The data behind a living monster: its faces, its tickles and its reactions."""

import io
from itertools import pairwise, product
from random import Random

import pytest
from PIL import Image, ImageChops, ImageStat
from resvg_py import svg_to_bytes

from monsters import antics, faces
from monsters.parts import ALL_COLOURS, SLOTS, WILD, Piece, with_piece
from monsters.tickles import Tickles, own_antic, slot_at
from tools import art, face_sheets
from ui.audio.effects.recipes import RECIPES
from ui.motion.moves import MOVES

HEADS = (*ALL_COLOURS, WILD)
WHOLE_MONSTER = (Piece(WILD),) * len(SLOTS)


def part(colour, slot):
    return art.drawing(f"monsters/{colour}")[f"monsters/{colour}/{slot}"]


def svg(colour, slot):
    return art.to_text(part(colour, slot))


def rendered(text):
    png = svg_to_bytes(text, background="#fff", skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


def layered(colour, mood):
    window = part(colour, "head").get("viewBox")
    face = face_sheets.face(colour, mood)
    return rendered(f'<svg xmlns="{art.SVG}" viewBox="{window}">{face}</svg>')


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def assert_can_be_performed(antic):
    assert antic.sound in (*RECIPES, antics.VOICE)
    assert set(antic.moods) <= set(faces.MOODS)
    for gesture in antic.gestures:
        assert gesture.move in MOVES
        assert set(gesture.parts) <= {*SLOTS, *antics.WHOLE}


@pytest.mark.parametrize("colour", HEADS)
def test_a_calm_face_is_the_one_on_the_card_and_every_mood_looks_different(colour):
    looks = [layered(colour, mood) for mood in faces.MOODS]
    assert difference(looks[0], rendered(svg(colour, "head"))) < 0.2
    for index, look in enumerate(looks):
        assert all(difference(look, other) > 4 for other in looks[:index])


def test_a_pupil_turns_towards_a_thing_and_stays_in_its_eye():
    assert faces.glance(0j) == 0
    near, far, farther = (faces.glance(distance * (3 - 4j)) for distance in (0.1, 1, 100))
    assert near.real > 0 > near.imag
    assert abs(near) < abs(far) == pytest.approx(abs(farther))
    assert abs(farther) < 0.25


def test_each_part_has_a_move_and_a_sound_of_its_own():
    own = [own_antic(slot, svg(colour, slot)) for colour, slot in product(ALL_COLOURS, SLOTS)]
    assert len({antic.sound for antic in own}) == len(own)
    assert len({tuple(each.move for each in antic.gestures) for antic in own}) == len(own)


@pytest.mark.parametrize(("colour", "slot"), list(product(HEADS, SLOTS)))
def test_a_tickled_part_shows_its_own_antic_and_never_answers_alike_twice_running(colour, slot):
    tickles = Tickles(Random(f"{colour} {slot}"))
    answers = [tickles.answer(slot, svg(colour, slot)) for _poke in range(20)]
    assert answers[0] == own_antic(slot, svg(colour, slot))
    assert all(one.gestures != other.gestures for one, other in pairwise(answers))
    for answer in answers:
        assert_can_be_performed(answer)


@pytest.mark.parametrize(("colour", "slot"), list(product(HEADS, SLOTS)))
def test_a_finger_in_the_middle_of_a_part_tickles_that_part(colour, slot):
    left, top, width, height = map(float, part(colour, slot).get("viewBox").split())
    assert slot_at(complex(left + width / 2, top + height / 2) / 400) == slot


def test_every_reaction_can_be_performed():
    named = [each for each in vars(antics).values() if isinstance(each, antics.Antic)]
    losses = [antics.loss(slot, left) for slot in SLOTS for left in (WHOLE_MONSTER, (None,) * 6)]
    for antic in (*named, *losses, *antics.DANCES):
        assert_can_be_performed(antic)
    assert {f"babble-{colour}" for colour in HEADS} <= set(RECIPES)


def test_a_dance_ends_when_it_says():
    for gesture in (each for dance in antics.DANCES for each in dance.gestures):
        end = gesture.delay + gesture.times * MOVES[gesture.move].seconds
        assert round(end, 2) <= antics.DANCE_SECONDS


@pytest.mark.parametrize("slot", SLOTS)
def test_losing_a_part_ends_in_laughter(slot):
    assert antics.loss(slot, with_piece(WHOLE_MONSTER, slot, None)).moods[-1] == "giggling"
