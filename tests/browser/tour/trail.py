"""The trail: its map, a new rule, a new monster, the endings and the grown-ups' view."""

from monsters.met import Met
from tablet import MONSTER, PICK, near_the_end
from toys.trail.progress import Progress
from toys.trail.stops import STOPS


def walked(count):
    return Progress({stop.id: 1 + place % 3 for place, stop in enumerate(STOPS[:count])})


def finish(tablet, game):
    tablet.reaches("table")
    tablet.resume(near_the_end(tablet.saved(game)))
    tablet.play(game)
    tablet.wait(12)  # The points have been counted by then.


def stops(tablet):
    tablet.teach(PICK, MONSTER, "take", "wild", "scientist")
    tablet.follow("#trail")
    yield "the trail's start", ".stop"
    tablet.keep(walked(6))
    tablet.keep(Met(("red",)))
    tablet.go_home()
    yield "home, along the trail", ".how-far"
    tablet.press("signpost")
    yield "the trail", ".stop"
    tablet.tap(".stop[aria-current]")
    yield "a new rule", ".demonstration"
    tablet.tap(".curtain.down .main")
    finish(tablet, PICK)
    yield "the end of a stop", ".stop.onward"
    tablet.tap(".stop.onward")
    yield "a new monster", ".newcomer"
    tablet.press("play")
    finish(tablet, MONSTER)
    yield "the end of a monster's stop", ".stop.onward"
    tablet.go_home()
    tablet.press("puzzle-piece")
    tablet.tap(".turner")
    tablet.press("dice-five")
    tablet.wait(2)
    yield "the workshop's new parts", ".spare.unmet"
    tablet.keep(walked(23))
    tablet.follow("#trail")
    yield "the trail's end", ".stop"
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.press("users-three")
    tablet.tap("button.child")
    tablet.press("signpost")
    yield "a child's stars", ".all-stops"
