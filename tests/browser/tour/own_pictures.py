"""The library of own pictures, a deck and the editor."""

from tablet import screen
from tests.samples import SAMPLES

DECK = SAMPLES / "deck-v1.json"


def stops(tablet):
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.press("camera")
    yield "own pictures at first", screen("own-pictures")
    tablet.bring_in(DECK)
    yield "own pictures", ".deck-shelf"
    tablet.tap(".deck-shelf button")
    yield "own-deck", screen("own-deck")
    tablet.press("arrow-fat-left")
    tablet.tap("[data-screen=own-pictures] .picture-shelf button")
    yield "own-editor", screen("own-editor")
