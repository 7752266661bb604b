"""Ready decks in links, set-up and the grown-ups' pages, and Find it in the book."""

import pytest

from pictures.scenes import SCENES
from pictures.wholes import WHOLES
from tablet import PICK, voice


def dealt(tablet):
    return tablet.saved(PICK).pictures


def choose_deck(tablet, name):
    tablet.tap(".deck-button")
    tablet.until(".deck-chooser")
    tablet.page.locator(".deck-chooser").get_by_role("button", name=name).tap()


@pytest.fixture
def book(tablet):
    tablet.go_home()
    tablet.install_voices(voice("en-GB"), voice("fr-FR"))
    tablet.press("book-open")
    tablet.until(".scene")
    return tablet


def find_in(book, deck, title):
    book.press("squares-four")
    choose_deck(book, deck)
    book.until(f".scene[aria-label='{title}']")
    book.choose("Find it")
    book.until(".find-it[aria-pressed='true']")


def touch_scene(book, across, down):
    book.page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    book.wait(1)
    box = book.page.locator(".scene").bounding_box()
    spot = {"x": box["x"] + across * box["width"], "y": box["y"] + down * box["height"]}
    book.touch("touchStart", spot)
    book.touch("touchEnd")
    book.wait(0)


def test_a_link_with_a_seed_deals_as_released_and_one_with_a_ready_deck_deals_from_it(tablet):
    tablet.start(PICK, seed=5, pictures=6)
    assert dealt(tablet) == ("voyage", "rain", "harvest", "drive", "beach", "nest")
    tablet.start(PICK, deck="things-and-parts", pictures=12)
    assert set(dealt(tablet)) == WHOLES.keys()
    tablet.start(PICK, deck="sound-k")
    assert tablet.saved(PICK).setup.options["deck"] == "sound-k"


@pytest.mark.journey
def test_set_up_chooses_a_deck_by_picture(tablet):
    tablet.set_up(PICK)
    choose_deck(tablet, "Things and their parts")
    tablet.until(".deck-button[aria-label^='Deck: Things and their parts']")
    tablet.press("play")
    tablet.until("[data-tap]")
    assert "things-and-parts" in tablet.stored("setups")


def test_a_grown_up_reads_a_decks_words_copies_it_and_searches(tablet):
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.press("stack")
    tablet.reaches("ready-decks")
    tablet.page.get_by_role("searchbox").fill("Wheel")
    assert tablet.page.locator(".picture-tile:visible").all_inner_texts() == [
        SCENES["harvest"].title,
        SCENES["bicycle"].title,
    ]
    tablet.tap(".deck-kind .tile:nth-child(2)")
    tablet.reaches("deck-words")
    assert "the frog" in tablet.text(".word-list")
    tablet.press("copy")
    tablet.reaches("own-deck")
    assert tablet.page.get_by_label("Deck name").input_value().endswith("(my copy)")
    assert tablet.count(".picture-tile[aria-pressed='true']") > 12


def test_find_it_names_a_miss_asks_again_and_ends_when_all_is_found(book):
    find_in(book, "Things and their parts", "A bicycle")
    # The wheel on the card is the front one, but the back one must count too.
    spots = {"the wheel": (0.05, 0.71), "the handlebars": (0.83, 0.19), "the pedal": (0.52, 0.85)}
    for _round in range(3):
        question = book.text(".caption")
        [name] = (each for each in spots if each in question)
        assert question == f"Where {'are' if name.endswith('s') else 'is'} {name}?"
        wrong = next(each for each in spots if each != name)
        touch_scene(book, *spots[wrong])
        assert book.text(".caption") == f"{wrong} {question}"
        touch_scene(book, *spots[name])
        assert book.text(".caption").startswith(f"{name} The ")
        for _second in range(10):
            book.next_frame()
            book.wait(1)
    assert (book.count(".part > .art"), book.count(".next.beckoning")) == (3, 1)


def test_find_it_asks_only_for_a_decks_targets_in_both_languages_and_by_keyboard(tablet):
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.select_language("fr", second=True)
    tablet.go_home()
    tablet.press("book-open")
    tablet.until(".scene")
    find_in(tablet, "On the move", SCENES["drive"].title)
    assert tablet.text(".caption").startswith("Where is the car?")
    assert tablet.text(".caption .second").endswith("la voiture")
    tablet.page.get_by_role("button", name="the car", exact=True).press("Enter")
    assert "the car" in tablet.stored("practice")
    assert tablet.count(".next.beckoning") == 1
