"""The picture book."""


def stops(tablet):
    tablet.go_home()
    tablet.press("book-open")
    yield "book", ".leaf button"
    tablet.press("squares-four")
    yield "index of the book", "dialog.book-index"
    tablet.press("x", "puzzle-piece")
    yield "warm-up", ".loose-part[data-tap]"
