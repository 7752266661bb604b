import json

import pytest

from pictures.scenes import SCENES
from studio import DECK
from tablet import PHONE, PICK, voice

NEST = SCENES["nest"]
STAR = ".part > .art"
MOVING = "() => [...document.querySelectorAll('.layer')].some((it) => it.getAnimations().length)"
SURPRISING = MOVING.replace(".layer", ".surprise")


@pytest.fixture
def book(tablet):
    tablet.start(PICK)  # The link’s instant pace must not follow us into the book.
    tablet.install_voices(voice("en-GB"))
    tablet.go_home()
    tablet.press("book-open")
    tablet.until(".scene")
    return tablet


def spot(book, across, down):
    box = book.page.locator(".scene").bounding_box()
    return {"x": box["x"] + across * box["width"], "y": box["y"] + down * box["height"]}


def test_a_tap_names_the_part_that_shows_there_although_their_boxes_overlap(book):
    book.page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    for across, down, part in [(0.5, 0.4, "bird"), (0.55, 0.7, "nest"), (0.15, 0.85, "branch")]:
        book.touch("touchStart", spot(book, across, down))
        book.touch("touchEnd")
        book.wait(5)
        assert tuple(line["text"] for line in book.said[-2:]) == NEST.parts[part]
        assert book.text(".caption") == " ".join(NEST.parts[part])
        assert book.count(f"[aria-current][aria-label='the {part}']") == 1
    assert book.count(".next.beckoning") == 1
    book.touch("touchStart", spot(book, 0.08, 0.08))
    book.touch("touchEnd")
    book.wait(0)
    assert (book.text(".caption"), book.count(".part[aria-current]")) == (NEST.title, 0)


@pytest.mark.journey
def test_pages_turn_by_arrow_swipe_key_and_index(book):
    titles = [scene.title for scene in SCENES.values()]

    def shows(number):
        book.until(f'.scene[aria-label="{titles[number]}"]')
        return book.text(".caption") == titles[number]

    book.choose("Previous picture")
    assert shows(-1)
    book.touch("touchStart", spot(book, 0.8, 0.5))
    book.touch("touchMove", spot(book, 0.3, 0.5))
    book.touch("touchEnd")
    assert shows(0)
    book.page.keyboard.press("ArrowRight")
    assert shows(1)
    book.page.get_by_role("button", name="the frog").press("Enter")
    assert book.text(".caption .word") == "the frog"
    book.choose("All pictures")
    book.until(".entries")
    assert book.count(".entry") == len(titles)
    book.choose(titles[10])
    assert shows(10)


def test_a_touched_part_moves_and_the_third_brings_on_the_act(book):
    book.choose("the bird")
    book.page.wait_for_function(MOVING)
    assert not book.page.evaluate(SURPRISING)
    book.choose("the nest", "the branch")
    for _second in range(3):
        book.next_frame()
        book.wait(1)
    book.page.wait_for_function(SURPRISING)


def test_with_reduced_motion_a_touched_part_is_lit_instead(book):
    book.page.emulate_media(reduced_motion="reduce")
    book.choose("the bird")
    assert (book.count(".scene .highlight"), book.count(".layer")) == (1, 0)


def test_stars_stay_when_the_page_is_turned_and_the_book_is_closed(book):
    book.choose("the bird", "the nest", "Next picture")
    book.until(".part[aria-label='the frog']")
    assert book.count(STAR) == 0
    book.choose("Previous picture")
    book.until(".part[aria-label='the bird']")
    assert book.count(STAR) == 2
    book.choose("the branch")
    book.press("house", "book-open")
    book.until(".scene")
    assert book.count(STAR) == 3
    book.choose("All pictures")
    book.until(".entries")
    assert book.count(".entry > .art") == 1


def test_an_own_picture_with_the_longest_title_fits_and_can_be_put_together(tablet):
    deck = json.loads(DECK)
    title = deck["pictures"][0]["title"] = "W" * 60
    file = {"name": "deck.json", "mimeType": "text/plain", "buffer": json.dumps(deck).encode()}
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.press("camera")
    tablet.reaches("own-pictures")
    tablet.bring_in(file)
    tablet.until(".picture-shelf button")
    tablet.go_home()
    tablet.press("book-open")
    tablet.until(f".scene[aria-label='{title}']")
    tablet.resize(PHONE)
    assert (tablet.text(".caption"), tablet.layout_problems()) == (title, [])
    tablet.press("puzzle-piece")
    tablet.until(".loose-part[data-tap]")
    assert tablet.layout_problems() == []
    tablet.tap(*(f"[data-tap='part {part}']" for part in range(3)))
    tablet.until(".show .puff")
    assert tablet.count(".show .layer") == 4
    tablet.until(f".scene[aria-label='{title}']")
