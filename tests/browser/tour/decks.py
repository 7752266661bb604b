"""The deck chooser, the ready decks and their words, and Find it."""

from tablet import PICK, screen


def stops(tablet):
    tablet.set_up(PICK)
    tablet.tap(".deck-button")
    yield "deck chooser", "dialog.deck-chooser"
    tablet.tap(".deck-chooser .close")
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.press("stack")
    yield "ready decks", screen("ready-decks")
    tablet.tap(".deck-kind button")
    yield "words of a deck", screen("deck-words")
    tablet.press("arrow-fat-left")
    tablet.until(screen("ready-decks"))
    if tablet.count(".sound-shelf"):  # Only where English is heard.
        tablet.tap("[data-deck=sound-k-start]", ".word-tick")
        yield "words of a sound", screen("sound-words")
    tablet.go_home()
    tablet.press("book-open", "magnifying-glass")
    yield "find it", ".find-it[aria-pressed='true']"
