"""Round the table, the button that shows its owner a secret hand."""

import asyncio
from collections.abc import Awaitable, Callable
from time import monotonic

from pyscript import document

from engine.i18n import _
from engine.lines import name_of
from engine.seats import Seat
from ui.page import dom, players
from ui.page.dom import el, icon
from ui.page.tasks import Task
from ui.play import offers
from ui.services import Ui

HOLD_SECONDS = 0.6
"""A longer press is a hold, and a shorter one a tap."""
CLICK_SECONDS = 0.3
"""A click this soon after a press is that press again."""


class Peek:
    """Holding it shows the hand until it is let go. A tap shows it until another tap, or a play."""

    def __init__(self, ui: Ui, show: Callable[[], None], hide: Callable[[], None]) -> None:
        """`show` answers the table's offer of this button, and `hide` covers the cards."""
        self._ui = ui
        self._show = show
        self._hide = hide
        self._pressed_at: float | None = None
        self._released_at = -CLICK_SECONDS
        self._was_shown = False
        self._choosing: Task | None = None
        """The owner's choice of a card, for as long as the hand is on show."""
        self.element = offers.target("hand-cover")
        for start, end in ("touchstart", "touchend"), ("mousedown", "mouseup"):
            ui.scope.listen(self.element, start, self._pressed, passive=True)
            ui.scope.listen(self.element if start == "touchstart" else document, end, self._let_go)
        ui.scope.listen(self.element, "touchcancel", self._let_go)
        ui.scope.on(self.element, "click", self._clicked)

    @property
    def is_held(self) -> bool:
        return self._pressed_at is not None

    def belongs_to(self, seat: Seat) -> None:
        self._pressed_at = None
        self.element.replaceChildren(players.avatar(seat), el("span.peek", icon("eye")))
        label = _("Show {name} their cards").format(name=name_of(seat))
        dom.set_attributes(self.element, aria_label=label)

    async def while_shown(self, choosing: Callable[[], Awaitable[str]]) -> str | None:
        """Return the move that is chosen, or None if the hand is hidden first."""
        chosen: list[str] = []

        async def choose() -> None:
            chosen.append(await choosing())

        task = self._choosing = self._ui.scope.spawn(choose())
        try:
            await asyncio.wait([task])
        finally:
            self._choosing = None
            task.cancel()
        return chosen[0] if chosen else None

    def _pressed(self, _event: object) -> None:
        self._pressed_at, self._was_shown = monotonic(), self._choosing is not None
        if self.element.hasAttribute("data-tap"):
            self._show()

    def _let_go(self, _event: object) -> None:
        if self._pressed_at is not None:
            self._released_at = monotonic()
            if self._was_shown or self._released_at - self._pressed_at > HOLD_SECONDS:
                self._cover()
            self._pressed_at = None

    def _clicked(self, _event: object) -> None:
        """Answer a key or a switch. A finger's click has been dealt with as a press."""
        if monotonic() - self._released_at < CLICK_SECONDS:
            return
        if self._choosing:
            self._cover()
        elif self.element.hasAttribute("data-tap"):
            self._show()

    def _cover(self) -> None:
        self._hide()
        if self._choosing:
            self._choosing.cancel()
