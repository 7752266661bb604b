import pytest

from pictures.scenes import SCENES
from tablet import PICK, on_home

PARTS = ["part 0", "part 1", "part 2"]


@pytest.fixture
def toy(tablet):
    """The warm-up of the book's second page."""
    tablet.go_home()
    tablet.press("book-open")
    tablet.choose("Next picture")
    tablet.until(".part[aria-label='the frog']")
    tablet.press("puzzle-piece")
    tablet.until(".loose-part[data-tap]")
    return tablet


def drag(tablet, key, end):
    tablet.touch("touchStart", tablet.aim(f"[data-tap='{key}']"))
    tablet.touch("touchMove", end)
    tablet.touch("touchEnd")
    tablet.wait(1)


def test_parts_go_back_by_dragging_tapping_or_a_key_and_the_book_reopens_at_its_page(toy):
    assert toy.offered() == [*PARTS, "skip"]
    drag(toy, "part 1", {"x": 1075, "y": 805})
    assert toy.offered() == [*PARTS, "skip"]
    drag(toy, "part 1", toy.aim(".frame"))
    assert toy.offered() == ["part 0", "part 2", "skip"]
    toy.tap("[data-tap='part 2']")
    toy.wait(1)
    assert (toy.text(".caption"), toy.count(".unfinished")) == ("the pond", 1)
    toy.page.keyboard.press("Enter")
    toy.until(".show")
    toy.until(f".scene[aria-label='{SCENES['pond'].title}']")


@pytest.mark.parametrize("by_key", [False, True])
def test_a_tap_or_any_key_skips_the_act(toy, by_key):
    toy.tap(*(f"[data-tap='{key}']" for key in PARTS))
    toy.until(".show")
    began = toy.seconds
    toy.page.keyboard.press("a") if by_key else toy.tap(".show")
    toy.reaches("book")
    assert toy.seconds - began < 1


@pytest.mark.parametrize("taps", [PARTS, ["skip"]])
def test_it_comes_before_the_first_game_only(tablet, taps):
    tablet.go_home()
    tablet.tap(on_home(PICK, ".cover"))
    tablet.reaches("warm-up")
    tablet.tap(*(f"[data-tap='{key}']" for key in taps))
    tablet.reaches("table")
    tablet.go_home()
    tablet.page.evaluate("(key) => localStorage.removeItem(key)", tablet.key(f"game:{PICK}"))
    tablet.tap(on_home(PICK, ".cover"))
    tablet.until("body:not([data-screen=home])")
    assert tablet.screen == "table"


def test_a_link_goes_straight_to_the_table(tablet):
    tablet.start(PICK)
    assert tablet.screen == "table"
