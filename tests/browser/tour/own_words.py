"""Second languages, and a family's own words."""

from tests.samples import SAMPLES


def stops(tablet):
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.tap(".second-language")
    yield "second languages", "button.language"
    tablet.tap("[data-language=gu]")
    tablet.until(".second-language + .note")
    tablet.aim(".second-language")
    yield "a language with only the things", ".second-language"
    tablet.press("microphone")
    yield "no own words", ".own-words"
    tablet.press("plus")
    tablet.until("dialog input")
    tablet.page.fill("dialog input", "Tok Pisin")
    yield "naming a language", ".languages .pill:not([hidden])"
    tablet.page.fill("dialog input", "")
    tablet.tap("dialog [data-language=gu]")
    yield "recording a word", ".recorder"
    tablet.tap(".header > button")
    tablet.reaches("own-words")
    tablet.bring_in(SAMPLES / "words-v1.json")
    yield "own words", "[data-language^=x-]"
    tablet.tap("[data-language^=x-] button:has(.icon-magnifying-glass)")
    yield "a language's words", ".recorded"
    tablet.tap(".picture-tile")
    yield "a recorded word", ".takes"
