"""The Pick-A-Part table, its dialogs and its results."""

from dataclasses import replace

import positions
from tablet import PICK, TURN, screen

FOUR = "person,person,person,easy"


def stops(tablet):
    options = {"seats": FOUR, "count": 4, "help": (2, 0, 0, 0)}
    tablet.resume(positions.pictures("large 0", "small 0", together=True, **options))
    tablet.wait(10)
    yield "a match, with the longest prompt", TURN
    tablet.tap(".winnings")
    yield "enlarged winnings", "dialog.close-up"
    tablet.press("x")
    tablet.make("turn-back")
    tablet.make("large 1")
    yield "glowing cards", "[data-state=glowing][data-tap]"
    tablet.make("small 11")
    tablet.wait(2)
    yield "a miss", ".small[data-state=open]"
    tablet.press("pause")
    yield "pause", "dialog.pause"
    tablet.press("arrows-clockwise")
    tablet.until("dialog.gate")
    tablet.page.keyboard.type("1\n")
    yield "gate", ".gate .problem:not(:empty)"
    tablet.press("x")
    tablet.until(TURN)
    tablet.put(positions.pictures())
    tablet.tap("[data-tap]")
    yield "another tab", "dialog.question"
    for seats in (FOUR, "person"):
        tablet.finish(positions.pictures(seats=seats))
        tablet.wait(10)
        yield f"scores of {seats}", screen("result")
    tablet.tap(".total")
    yield "the sums", "dialog.sums"
    tablet.go_home()
    tablet.keep(replace(tablet.value("settings"), marks_tries=True))
    tablet.start(PICK, deck="sound-k-start", pictures=4, seats="person,easy")
    tablet.make("large 0")
    yield "towers, with the strip of marks", ".marks"
