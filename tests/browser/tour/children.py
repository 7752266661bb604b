"""Choosing a child, the grown-ups' screens for children, the lock and bedtime."""

from tablet import screen
from tests.samples import SAMPLES


def stops(tablet):
    tablet.enrol("Mia", "W" * 40, "", "Zoë 🦄")
    tablet.go_home()
    yield "home with children", ".greeting .who"
    tablet.tap(".greeting .who")
    yield "who is playing", "dialog.who"
    tablet.press("x")
    tablet.visit_grown_ups()
    tablet.press("users-three")
    yield "children", screen("children")
    tablet.page.locator(".children input[type=file]").set_input_files(SAMPLES / "backup-v2.json")
    yield "what a file will do", "dialog.arrival"
    tablet.tap("dialog.arrival .answers .pill")
    tablet.tap("button.child:nth-child(2)")
    yield "one child", screen("child")
    tablet.press("arrow-fat-left")
    tablet.reaches("children")
    tablet.press("users-three")
    tablet.reaches("class-list")
    tablet.page.locator("textarea").fill("No.\tName\n1\tMia Lee\n2\tTom Reed")
    yield "class list", ".class-list footer:not([hidden])"
    tablet.press("plus")
    tablet.reaches("children")
    tablet.press("arrow-fat-left")
    tablet.reaches("grown-ups")
    tablet.press("lock-simple")
    tablet.tap(".lock [role=switch]")
    yield "lock", ".lock h2"
    tablet.press("arrow-fat-left")
    tablet.reaches("grown-ups")
    tablet.tap(".sheet .pill:nth-child(2)")
    tablet.page.evaluate("{ const now = Date.now(); Date.now = () => now + 9e5; spoiled = true }")
    tablet.press("arrow-fat-left")
    yield "bedtime", ".bed[data-tap]"
