"""The monster gallery and the workshop."""

from tablet import screen


def stops(tablet):
    tablet.go_home()
    tablet.press("puzzle-piece", "images")
    yield "empty gallery", ".invitation"
    tablet.press("puzzle-piece", "dice-five", "heart")
    tablet.wait(5)
    yield "workshop", screen("workshop")
    tablet.press("images")
    yield "gallery", ".portrait"
    tablet.tap(".portrait")
    yield "one monster", "dialog.spotlight"
    tablet.press("lock-simple")
    tablet.pass_gate()
    yield "a monster's tools", ".spotlight .tile"
    tablet.press("pencil-simple")
    yield "renaming a monster", "dialog.renaming"
    tablet.tap(".renaming .main", ".spotlight button:has(.icon-envelope-simple)")
    yield "postcard", "dialog.postcard"
    tablet.tap(".postcard .close", ".spotlight .paints")
    yield "colouring", screen("painting")
    tablet.press("printer")
    tablet.pass_gate()
    yield "colouring page", screen("print")
