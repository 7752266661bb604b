"""The playroom."""


def stops(tablet):
    tablet.go_home()
    tablet.press("armchair")
    yield "playroom", ".stocked"
    tablet.tap(".stocked")
    tablet.press("hand-grabbing")
    yield "a thing in the hand", ".held"
