"""Visits every screen and dialog, in any language. A new screen belongs here."""

from pathlib import Path

import positions
from tablet import MONSTER, PICK, TURN, on_home

DECK = Path(__file__).parents[1] / "samples/deck-v1.json"
FOUR = "person,person,person,easy"
BREAK_NEXT_DIALOG = """() => {
  const { showModal } = HTMLDialogElement.prototype;
  HTMLDialogElement.prototype.showModal = function () {
    HTMLDialogElement.prototype.showModal = showModal;
    this.remove();
    throw new Error("a fault for the test");
  };
}"""


def tour(tablet):
    """Stops at each, with its name."""
    for leg in (_before_a_game, _pick_a_part, _make_a_monster, _toys, _grown_ups, _own_pictures):
        for stop, selector in leg(tablet):
            tablet.until(selector)
            tablet.page.evaluate("document.fonts.ready.then(() => {})")
            tablet.next_frame()
            yield stop


def _screen(name, stop=None):
    return stop or name, f"body[data-screen={name}]"


def _before_a_game(tablet):
    tablet.put(positions.pictures("large 0"))
    tablet.go_home()
    yield _screen("home")
    for game in (PICK, MONSTER):
        tablet.tap(on_home(game, "button:has(.icon-question-mark)"))
        yield _screen("rules", f"rules of {game}")
        tablet.follow(f"#game={game}&seed=x")
        tablet.until(".setup .problem")
        if game == PICK:
            tablet.tap(".add-seat", ".add-seat")
        tablet.tap("summary")
        yield f"set-up of {game}", "details[open]"
        tablet.press("arrow-fat-left")
    tablet.leave()
    tablet.tap(".look")
    yield "faces", "dialog.looks"


def _pick_a_part(tablet):
    options = {"seats": FOUR, "count": 4, "help": (2, 0, 0, 0)}
    tablet.resume(positions.pictures("large 0", "small 0", together=True, **options))
    tablet.wait(10)
    yield "a match, with the longest prompt", TURN
    tablet.make("turn-back")
    tablet.make("large 1")
    yield "glowing cards", "[data-state=glowing][data-tap]"
    tablet.make("small 11")
    tablet.wait(2)
    yield "a miss", ".small[data-state=open]"
    tablet.press("pause")
    yield "pause", "dialog.pause"
    tablet.press("arrows-clockwise")
    tablet.until("dialog.gate")
    tablet.page.keyboard.type("1\n")
    yield "gate", ".gate .problem:not(:empty)"
    tablet.press("x")
    tablet.until(TURN)
    tablet.put(positions.pictures())
    tablet.tap("[data-tap]")
    yield "another tab", "dialog.question"
    for seats in (FOUR, "person"):
        tablet.finish(positions.pictures(seats=seats))
        tablet.wait(10)
        yield _screen("result", f"scores of {seats}")


def _make_a_monster(tablet):
    tablet.resume(positions.monsters("", seats=FOUR))
    yield "cover", "[data-tap=cover]"
    tablet.page.evaluate(BREAK_NEXT_DIALOG)
    tablet.press("pause")
    tablet.tap(".error summary")
    yield _screen("error")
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
    yield _screen("result", "monsters")


def _toys(tablet):
    tablet.go_home()
    tablet.press("book-open")
    yield "book", ".leaf button"
    tablet.press("squares-four")
    yield "index of the book", "dialog.book-index"
    tablet.page.evaluate("localStorage.removeItem('piece-by-piece:gallery')")
    tablet.go_home()
    tablet.press("images")
    yield "empty gallery", ".invitation"
    tablet.press("puzzle-piece", "dice-five", "heart")
    tablet.wait(5)
    yield _screen("toy")
    tablet.press("images")
    yield "gallery", ".portrait"
    tablet.tap(".portrait")
    yield "one monster", "dialog.spotlight"
    tablet.press("palette")
    yield _screen("print", "colouring page")


def _grown_ups(tablet):
    for game in (PICK, MONSTER):
        tablet.follow(f"#print={game}")
        yield f"printing {game}", f".print .cells {'.face' if game == PICK else '.card'}"
    tablet.store(f"game:{PICK}", "{")
    tablet.go_home()
    yield "a notice", ".notice"
    tablet.tap(".notice button")
    tablet.visit_grown_ups()
    yield _screen("grown-ups")
    tablet.press("trash")
    yield "confirmation", "dialog.question"
    tablet.tap("dialog .main")


def _own_pictures(tablet):
    tablet.press("camera")
    yield _screen("own-pictures", "own pictures at first")
    tablet.page.locator("input[type=file]").first.set_input_files(DECK)
    yield "own pictures", ".deck-shelf"
    tablet.tap(".deck-shelf button")
    yield _screen("own-deck")
    tablet.press("arrow-fat-left")
    tablet.tap("[data-screen=own-pictures] .picture-shelf button")
    yield _screen("own-editor")
