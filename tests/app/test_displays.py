"""Every screen in a tiny window, with doubled text and in forced colours, and forced dark mode."""

import io

import pytest
from PIL import Image, ImageChops

from tablet import PHONE, TABLET
from tour import every_area, tour

SMALLEST = (320, 400)
SMALLEST_CARD = 24
"""A whole table has to fit, so its cards may shrink to the least that WCAG allows a target."""

# Pictures that have been squeezed flat, and controls that no scrolling can reach.
SQUEEZED = """() => {
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const shown = (all) => [...top.querySelectorAll(all)].filter((each) => each.checkVisibility());
  const name = (each) => `${each.localName}.${each.className} ${each.ariaLabel ?? ""}`;
  const scrolls = (each, axis) =>
    each && (/auto|scroll/.test(getComputedStyle(each)[axis]) || scrolls(each.parentElement, axis));
  const isCutOff = (each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    const sideways = (left < -2 || right > innerWidth + 2) && !scrolls(each, "overflowX");
    return sideways || ((top < -2 || bottom > innerHeight + 2) && !scrolls(each, "overflowY"));
  };
  const isFlat = (each) => Math.min(each.offsetWidth, each.offsetHeight) < 12;
  return [
    ...shown(".monster, .fit > *").filter(isFlat).map((each) => `flat: ${name(each)}`),
    ...shown("button, a, input, select").filter(isCutOff).map((each) => `cut off: ${name(each)}`),
  ];
}"""
# Text on a printed page or a card is part of a picture, and takes that picture's size.
TEXT_SIZES = """() => [...document.querySelectorAll("h1, h2, p, .pill, .label, small, input")]
  .filter((each) => each.checkVisibility() && !each.closest(".paper, .card, .unseen"))
  .map((each) => [each.outerHTML.slice(0, 60), parseFloat(getComputedStyle(each).fontSize)])"""
UNMARKED = """() => [...document.querySelectorAll("[aria-pressed=true], [aria-current]")]
  .filter((each) => each.checkVisibility() && getComputedStyle(each).outlineStyle === "none")
  .map((each) => `not marked: ${each.outerHTML.slice(0, 80)}`)"""


def set_font_size(tablet, pixels):
    tablet.cdp.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
    tablet.next_frame()


def misfits(tablet, size):
    tablet.resize(size)
    return (tablet.layout_problems(SMALLEST_CARD) + tablet.page.evaluate(SQUEEZED))[:4]


def with_doubled_text(tablet):
    before = dict(tablet.page.evaluate(TEXT_SIZES))
    set_font_size(tablet, 32)
    try:
        after = dict(tablet.page.evaluate(TEXT_SIZES))
        small = [text for text, size in after.items() if size < 32]
        found = [f"has not grown: {text}" for text in small if after[text] <= before.get(text, 0)]
        return found[:4] + misfits(tablet, PHONE) + misfits(tablet, TABLET)
    finally:
        set_font_size(tablet, 16)


def with_forced_colours(tablet):
    tablet.page.emulate_media(forced_colors="active")
    try:
        return tablet.page.evaluate(UNMARKED)
    finally:
        tablet.page.emulate_media(forced_colors="none")


@every_area
def test_every_screen_fits_and_can_be_read(tablet, area):
    found = []
    for stop in tour(tablet, area):
        found += [f"{stop}, 320x400: {each}" for each in misfits(tablet, SMALLEST)]
        tablet.resize(TABLET)
        found += [f"{stop}, doubled text: {each}" for each in with_doubled_text(tablet)]
        found += [f"{stop}, forced colours: {each}" for each in with_forced_colours(tablet)]
    assert not found, "\n".join(found)


def test_text_follows_the_browsers_font_size_and_forced_colours_mark_choices(tablet):
    tablet.leave()
    assert tablet.count("[aria-pressed=true]")
    assert with_doubled_text(tablet) + with_forced_colours(tablet) == []


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_forced_dark_mode_leaves_a_chosen_theme_alone(tablet, theme):
    def picture():
        return Image.open(io.BytesIO(tablet.page.screenshot(animations="disabled"))).convert("RGB")

    tablet.leave()
    tablet.paint(True)
    tablet.page.emulate_media(color_scheme="dark")  # A browser that forces it also prefers it.
    tablet.page.evaluate("(theme) => (document.documentElement.dataset.theme = theme)", theme)
    before = picture()
    tablet.cdp.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    try:
        difference = ImageChops.difference(before, picture())
    finally:
        tablet.cdp.send("Emulation.setAutoDarkModeOverride")
        tablet.page.evaluate("document.documentElement.dataset.theme = 'auto'")
    assert max(most for _least, most in difference.getextrema()) < 64


def test_on_a_wall_screen_everything_to_tap_can_be_kept_low(tablet):
    highest = "all => Math.min(...all.map(button => button.getBoundingClientRect().top))"
    tablet.resize((1920, 1080))
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.page.get_by_role("switch", name="Keep everything low").dispatch_event("click")
    tablet.until("html[data-low]")
    for game in "pick-a-part", "make-a-monster":
        tablet.start(game)
        tablet.press("pause")
        tablet.until("dialog.pause")
        assert tablet.page.locator("button:visible").evaluate_all(highest) >= 0.4 * 1080
