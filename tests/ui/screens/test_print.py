"""Print and play, and colouring pages, checked on the PDF that the browser makes."""

import json

import pytest

from pictures.scenes import SCENES
from printout import PAPERS, filled_boxes, print_out, size_of, sized
from tablet import MONSTER, PICK, icon
from tests.samples import SAMPLES

CARDS = {MONSTER: {(57, 80): 54}, PICK: {(80, 80): len(SCENES), (45, 45): 3 * len(SCENES)}}
PAGES = {MONSTER: 13, PICK: 25}
PRINTER_MARGIN = 6
OWN_DECK = SAMPLES / "deck-v1.json"

# Harder than any language of the app: right to left, and with rules 70% longer than English.
HARD_LANGUAGE = """() => {
  document.documentElement.dir = "rtl";
  for (const rule of document.querySelectorAll(".rule-sheet p")) {
    rule.append(" ", rule.textContent.slice(0, rule.textContent.length * 0.7));
  }
}"""


def preview(tablet, game, paper):
    tablet.follow(f"#print={game}")
    tablet.reaches("print")
    tablet.choose(paper)


def print_in_a_hard_language(page):
    page.evaluate(HARD_LANGUAGE)
    pages = print_out(page)
    page.evaluate("document.documentElement.dir = 'ltr'")
    return pages


def assert_cards_and_backs(pages, counts):
    """`counts` are by size. The last page holds the rules."""
    width, height = size_of(pages[0])
    sides = [filled_boxes(page) for page in pages[:-1]]
    for size, count in counts.items():
        cards = [sized(side, *size) for side in sides]
        assert sum(map(len, cards[::2])) == count
        for fronts, backs in zip(cards[::2], cards[1::2], strict=True):
            for front, back in zip(fronts, backs, strict=True):
                turned_over = width - back.left - back.width, back.bottom
                assert (front.left, front.bottom) == pytest.approx(turned_over, abs=0.5)
    for side in sides:
        marks = sized(side, 0.26, 4) + sized(side, 4, 0.26)
        assert len(marks) >= 12
        for mark in marks:
            assert PRINTER_MARGIN < mark.left < width - PRINTER_MARGIN - mark.width
            assert PRINTER_MARGIN < mark.bottom < height - PRINTER_MARGIN - mark.height


@pytest.mark.parametrize(
    ("game", "paper", "hard_language"),
    [
        (MONSTER, "US Letter", True),
        (PICK, "A4", False),
        pytest.param(MONSTER, "A4", False, marks=pytest.mark.slow),
        pytest.param(PICK, "US Letter", True, marks=pytest.mark.slow),
    ],
)
def test_every_card_is_printed_with_its_back_behind_it(tablet, game, paper, hard_language):
    preview(tablet, game, paper)
    assert tablet.text(".amounts") == f"{sum(CARDS[game].values())} cards · {PAGES[game]} pages"
    pages = (print_in_a_hard_language if hard_language else print_out)(tablet.page)

    assert len(pages) == PAGES[game]
    assert all(size_of(page) == pytest.approx(PAPERS[paper], abs=0.6) for page in pages)
    assert "How to play" in pages[-1].extract_text()
    assert_cards_and_backs(pages, CARDS[game])


def test_backs_line_up_on_the_part_filled_sheets_of_an_own_deck(tablet):
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.press("camera")
    tablet.reaches("own-pictures")
    tablet.bring_in(OWN_DECK)
    tablet.page.get_by_role("button", name="At home").wait_for()
    preview(tablet, PICK, "US Letter")
    tablet.tap(".deck-button")
    tablet.page.locator(".deck-chooser").get_by_role("button", name="At home").tap()
    tablet.until(".deck-button[aria-label^='Deck: At home']")
    assert tablet.text(".amounts") == "12 cards · 5 pages"

    pages = print_in_a_hard_language(tablet.page)
    assert len(pages) == 5
    assert_cards_and_backs(pages, {(80, 80): 3, (45, 45): 9})
    assert pages[0].images, "The photo is missing."


def test_the_monster_sheets_hold_the_whole_deck_and_can_leave_out_the_backs(tablet):
    preview(tablet, MONSTER, "A4")
    assert (tablet.count(".fronts .part"), tablet.count(".fronts .take")) == (30, 18)
    tablet.tap("[role=switch]")
    assert tablet.text(".amounts") == "54 cards · 7 pages"
    assert not tablet.count(".backs")


def test_paper_is_light_in_the_dark_theme(tablet):
    preview(tablet, MONSTER, "A4")
    colours = """() => ["html", "body", ".rule-sheet p", ".detail"].map((each) => {
      const { color, backgroundColor } = getComputedStyle(document.querySelector(each));
      return each.startsWith(".") ? color : backgroundColor;
    })"""
    tablet.page.emulate_media(media="print")
    light = tablet.page.evaluate(colours)
    tablet.page.evaluate("document.documentElement.dataset.theme = 'dark'")
    dark = tablet.page.evaluate(colours)
    tablet.page.evaluate("document.documentElement.dataset.theme = 'auto'")
    tablet.page.emulate_media(media="null")
    assert dark == light


@pytest.mark.journey
def test_grown_ups_reach_the_printer_and_come_back(tablet):
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.press("printer")
    tablet.reaches("print")
    tablet.page.evaluate("() => { window.print = () => (window.printed = true) }")
    tablet.press("printer", "arrow-fat-left")
    assert tablet.page.evaluate("window.printed")
    assert tablet.screen == "grown-ups"


def test_a_colouring_page_is_one_page_even_with_the_longest_name(tablet):
    monster = {"id": "a", "parts": ["pink"] * 6, "name": "W" * 40}
    tablet.store("gallery", json.dumps({"version": 1, "monsters": [monster], "deleted": []}))
    tablet.go_home()
    tablet.choose("Monster workshop")
    tablet.choose("Monster gallery")
    tablet.tap(".portrait", icon("palette"), "[data-screen=painting] button:has(.icon-printer)")
    tablet.pass_gate()
    tablet.reaches("print")
    tablet.choose("US Letter")
    [page] = print_out(tablet.page)
    assert size_of(page) == pytest.approx(PAPERS["US Letter"], abs=0.6)

    tablet.press("arrow-fat-left")
    tablet.until("[data-screen=painting]")
