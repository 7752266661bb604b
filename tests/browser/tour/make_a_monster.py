"""The Make a Monster table and its result."""

import positions
from tablet import MONSTER, TURN, on_home, screen

FOUR = "person,person,person,easy"


def stops(tablet):
    tablet.resume(positions.monsters("", seats=FOUR))
    yield "cover", "[data-tap=cover]"
    save = positions.monsters("take-head wild scientist", "draw")
    save.from_link = False
    tablet.go_home()
    tablet.put(save)
    tablet.tap(on_home(MONSTER, ".cover"), "[data-tap=cover]")
    yield "lesson", ".lesson"
    tablet.resume(positions.with_widest_choices())
    yield "hand", TURN
    tablet.tap("[data-tap^='take-head ']")
    yield "choice", ".option[data-tap]"
    tablet.finish(positions.monsters("", seats=FOUR))
    yield "monsters", screen("result")
