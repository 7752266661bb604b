"""What the result of a game on the trail offers: its stars, another try, and the next stop."""

from collections.abc import Callable
from functools import partial

from engine.i18n import _
from engine.lines import S_, line
from monsters.met import met_by
from toys.trail.stops import STOPS, Stop
from toys.trail.ui.screen import TrailScreen
from toys.trail.ui.signs import label, sign, star_row
from ui.page import art
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.screen import Navigator, Screen

PRAISE = (
    S_("You got to the end. That is a star for the trail!"),
    S_("You won two stars for the trail!"),
    S_("Three stars! You played really well!"),
)
STARS_SECONDS = 2
"""The stars arrive with the buttons, once the winner has been named."""


def ending_buttons(screen: Screen, stop: Stop, stars: int) -> list[Element]:
    ui, here = screen.ui, STOPS.index(stop)

    def praise() -> None:
        ui.sound.play("sparkle")
        ui.speech.say([line(PRAISE[stars - 1])])

    def to_map(goal: int | None = None) -> Callable[[], object]:
        walks = [] if goal is None else [(here, goal)]

        def open_map(navigator: Navigator) -> Screen:
            """Make the map. Coming back to it does not set the monster off again."""
            return TrailScreen(navigator, walks.pop() if walks else None)

        return partial(screen.navigator.open_from_home, open_map)

    ui.scope.later(STARS_SECONDS, praise)
    earned = f"{_('The trail')}. {label(stop, stars)}"
    to_the_map = el("span.sign", art.image("trail/map", "stretch"), icon("signpost"))
    buttons = [
        ui.widgets.button("stop.earned", to_map(), to_the_map, star_row(stars), aria_label=earned),
        ui.widgets.round_button("arrows-clockwise", _("Play again"), to_map(here)),
    ]
    for following in STOPS[here + 1 : here + 2]:
        onward = f"{_('Next')}. {label(following)}"
        go = el("span.go", icon("play"))
        classes = "stop.onward.unmet" if _is_stranger(screen, following) else "stop.onward"
        buttons.append(
            ui.widgets.button(classes, to_map(here + 1), sign(following), go, aria_label=onward)
        )
    return buttons


def _is_stranger(screen: Screen, stop: Stop) -> bool:
    return bool(stop.meets) and stop.meets not in met_by(screen.ui.store, [screen.navigator.child])
