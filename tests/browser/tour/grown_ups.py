"""The error screen, printing, notices and the page for grown-ups."""

import positions
from tablet import BREAK_NEXT_DIALOG, MONSTER, PICK, screen


def stops(tablet):
    for game in (PICK, MONSTER):
        tablet.follow(f"#print={game}")
        yield f"printing {game}", f".print .cells {'.face' if game == PICK else '.card'}"
    tablet.store(f"game:{PICK}", "{")
    tablet.go_home()
    yield "a notice", ".notice"
    tablet.tap(".notice button")
    tablet.visit_grown_ups()
    yield "grown-ups", screen("grown-ups")
    tablet.press("trash")
    yield "confirmation", "dialog.question"
    tablet.tap("dialog .main")
    tablet.press("stethoscope")
    yield "device check", screen("device-check")
    tablet.tap(".device-check .mute", ".device-check > .main")
    yield "a question of the check", "dialog.question"
    tablet.tap("dialog .main")
    yield "findings of the check", ".copyable"
    tablet.resume(positions.monsters(""))
    tablet.page.evaluate(BREAK_NEXT_DIALOG)
    tablet.press("pause")
    tablet.tap(".error summary")
    yield "error", screen("error")
