"""What the tests of every game ask of the page."""

POINTED_AT = """() => {
  const { style } = document.querySelector(".pointer");
  const [x, y] = ["--x", "--y"].map((name) => parseFloat(style.getPropertyValue(name)));
  return document.elementFromPoint(x, y).closest("[data-tap]")?.dataset.tap;
}"""
POINTER = ".pointer:not([hidden])"


def pointed_at(tablet):
    tablet.until(POINTER)
    return tablet.page.evaluate(POINTED_AT)


def changed_options(save):
    printed = vars(save.match.game.options()) | {"help": (0,) * len(save.seats)}
    return {name: value for name, value in save.setup.options.items() if value != printed[name]}


def assert_plays_again_with_new_cards(tablet, finished):
    tablet.choose("Play again")
    again = tablet.saved(finished.match.game.id)
    assert (again.setup, again.match.moves) == (finished.setup, [])
    assert again.match.seed != finished.match.seed
