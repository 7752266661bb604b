"""The grown-ups' screens for a child's notes and for the level of Little ones."""

from datetime import date

from family.practice.notes import Practice, Session, Tries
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
    tablet.go_home()
    tablet.enrol("Ada", "Ben", "Cleo")
    marks = {"sound-k-start": Tries(12, 4, 2), "sound-r-blends": Tries(1, 0, 5)}
    tablet.keep(Practice().with_session(date(2027, 1, 4), Session(tries=marks)))
    tablet.visit_grown_ups()
    tablet.press("notebook")
    tablet.page.select_option("select", "")
    yield "the whole class", ".whole-class"
