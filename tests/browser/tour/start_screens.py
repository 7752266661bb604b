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
        yield f"set-up of {game}", ".seat"
        if game == PICK:
            tablet.tap(".joiner:nth-child(2)", ".joiner")
            yield "set-up for four", ".seat:nth-child(4)"
        tablet.press("gear-six")
        yield f"more options of {game}", "dialog.more-options"
        tablet.press("x", "arrow-fat-left")
    tablet.leave()
    tablet.tap(".seat:last-child")
    yield "a robot's choices", "dialog.player"
    tablet.press("check")
    tablet.tap(".seat")
    yield "a child's choices", "dialog.player"
    tablet.tap(".look")
    yield "faces", "dialog.looks"
