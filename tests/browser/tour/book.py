"""The picture book."""


def stops(tablet):
    tablet.go_home()
    tablet.press("book-open")
    yield "book", ".leaf button"
    tablet.press("squares-four")
    yield "index of the book", "dialog.book-index"
    tablet.press("x", "puzzle-piece")
    yield "warm-up", ".loose-part[data-tap]"
    tablet.go_home()
    tablet.press("book-open", "magic-wand", "heart")
    yield "making a tower", ".keep[aria-pressed=true]"
    tablet.press("arrow-fat-left")
    yield "a tower in the book", ".leaf button"
