"""The grown-ups' screens for a child's notes and for the level of Little ones."""

from tablet import screen
from tests.samples import SAMPLES

SAMPLE = SAMPLES / "practice-v1.json"


def stops(tablet):
    tablet.store("practice", SAMPLE.read_text("utf-8"))
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.press("notebook")
    yield "practice", ".practice-sheet section"
    tablet.press("arrow-fat-left")
    tablet.reaches("grown-ups")
    tablet.press("users-three")
    tablet.tap(".child")
    tablet.press("stairs")
    yield "level", screen("level")
