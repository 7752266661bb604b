"""Moving things without dragging: choose one, pick it up, and then tap a place or another thing."""

from collections.abc import Callable
from functools import partial

from engine.i18n import _
from toys.playroom.ui.things import Thing
from ui.page import dom
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.services import Ui

SPOTS = [complex(x, y) for y in (0.5, 0.9) for x in (0.16, 0.5, 0.84)]


class Hand:
    """The tools that pick up, put down and put away the chosen thing."""

    def __init__(
        self, ui: Ui, put: Callable[[str, complex], object], put_away: Callable[[str], object]
    ) -> None:
        self._ui, self._put, self._put_away = ui, put, put_away
        self._chosen: Thing | None = None
        self.held: Thing | None = None
        self._grab = ui.widgets.round_button("hand-grabbing", _("Move it"), self._pick_up)
        away = ui.widgets.round_button("box-arrow-down", _("Tidy it away"), self._tidy)
        self.tools = el("div.tools", self._grab, away)
        self._spots = [self._spot(number, at) for number, at in enumerate(SPOTS, 1)]
        self.spots = el("div.floor-spots", *self._spots)
        self.choose(None)

    def choose(self, thing: Thing | None) -> None:
        """Make this the thing that the tools act on."""
        self._hold(None)
        for each, is_chosen in ((self._chosen, None), (thing, True)):
            if each:
                dom.set_attributes(each.button, aria_current=is_chosen)
        self._chosen = thing
        self.tools.hidden = thing is None

    def _hold(self, thing: Thing | None) -> None:
        if self.held:
            self.held.element.classList.remove("held")
        if thing:
            thing.element.classList.add("held")
        self.held = thing
        self.spots.hidden = thing is None
        dom.set_attributes(self._grab, aria_pressed=thing is not None)

    def _pick_up(self) -> None:
        self._hold(None if self.held else self._chosen)
        self._ui.sound.play("slide")
        if self.held:
            dom.focus(self._spots[0])

    def _tidy(self) -> None:
        if self._chosen:
            self._put_away(self._chosen.key)

    def _spot(self, number: int, at: complex) -> Element:
        label = _("Place {number}").format(number=number)
        put_here = partial(self._put_down, at)
        button = self._ui.widgets.button("floor-spot", put_here, icon("plus"), aria_label=label)
        return dom.styled(button, x=at.real, y=at.imag)

    def _put_down(self, at: complex) -> None:
        if self.held:
            self._put(self.held.key, at)
