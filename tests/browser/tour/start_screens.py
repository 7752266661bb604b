"""Home, the rules and set-up."""

import positions
from tablet import MONSTER, PICK, on_home, screen


def stops(tablet):
    tablet.put(positions.pictures("large 0"))
    tablet.go_home()
    yield "home", screen("home")
    for game in (PICK, MONSTER):
        tablet.tap(on_home(game, "[data-home^=setup]"))
        tablet.reaches("setup")
        tablet.press("question-mark")
        yield f"how to play {game}", ".curtain.down"
        tablet.press("book-open")
        yield f"rules of {game}", screen("rules")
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
