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
    tablet.tap(".deck-kind:last-of-type button")
    yield "words of a deck", screen("deck-words")
    tablet.go_home()
    tablet.press("book-open", "magnifying-glass")
    yield "find it", ".find-it[aria-pressed='true']"
