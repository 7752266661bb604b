"""Offers a person the taps that carry the game on, and helps one who is lost."""

import asyncio
from collections.abc import Callable, Collection, Mapping
from functools import partial
from time import monotonic
from typing import Any

from pyscript import document

from ui.page import dom
from ui.page.element import Element
from ui.page.stage import DOUBLE_TAP_SECONDS
from ui.page.tasks import Task
from ui.play.answer import Answer
from ui.play.pointer import Pointer
from ui.services import Ui

IDLE_SECONDS = 7
POINT_SECONDS = 2.2
_PRESSED = ({"transform": "scale(0.92)"}, {"transform": "none"})


class Offers:
    """Marks a table's buttons as `data-tap`, and waits for one to be tapped."""

    def __init__(self, ui: Ui, table: Element) -> None:
        self._ui = ui
        self._ui.scope.on(table, "click", self._tapped)
        self._pointer = Pointer(table)
        self._targets: Mapping[str, Element] = {}
        self._picked: Answer | None = None
        self._helper: Task | None = None
        self._suggestions: list[Element] = []
        self._stirring: list[Element] = []

    async def outwait_double_tap(self) -> None:
        """Wait, so that no new target appears under a finger that is about to come down again."""
        left = self._ui.stage.last_tap + DOUBLE_TAP_SECONDS - monotonic()
        if left > 0 and not self._ui.motion.is_instant:
            await asyncio.sleep(left)

    async def pick(
        self,
        targets: Mapping[str, Element],
        remind: Callable[[], None],
        guide: tuple[str, float] | None = None,
        unsuggested: Collection[str] = (),
    ) -> str:
        """Wait for a tap on one of the buttons. `guide` is one to point at, after some seconds.

        Neither the focus nor the hand that answers a stray tap goes to an `unsuggested` one.
        """
        self.withdraw()
        self._targets = targets
        suggestions = [target for key, target in targets.items() if key not in unsuggested]
        self._suggestions = suggestions or list(targets.values())
        self._picked = Answer()
        for key, target in targets.items():
            dom.set_attributes(target, data_tap=key, tabindex=None, aria_disabled=None)
        self._ui.stage.offer(targets.values())
        focused = document.activeElement
        is_well_placed = focused in self._suggestions or focused.matches(".bar button")
        if not is_well_placed or self._ui.keys.is_scanning:
            dom.focus(self._suggestions[0])
        self._ui.stage.new_choices()
        self._helper = self._ui.scope.spawn(self._help(remind, guide))
        try:
            return await self._picked
        finally:
            self._ui.motion.after_frame(partial(self._withdraw_these, targets))

    def answer(self, key: str) -> None:
        """End the wait in `pick` with this key.

        Only the first answer counts, so a second tap plays nothing.
        """
        if self._picked and not self._picked.done():
            self._picked.give(key)
            self._ui.stage.offer([])
            if self._ui.motion.is_instant:
                self.withdraw()

    def withdraw(self) -> None:
        if not self._targets:
            return
        if self._ui.stage.offered == list(self._targets.values()):  # If not, another screen is up.
            self._ui.stage.offer([])
        for target in self._targets.values():
            target.removeAttribute("data-tap")  # Directly, as there may be 36 of them.
            target.tabIndex = -1
            target.setAttribute("aria-disabled", "true")
        self._targets = {}
        while self._stirring:
            self._stirring.pop().classList.remove("idle")
        self._pointer.point_at(None)
        if self._helper:
            self._helper.cancel()

    def _withdraw_these(self, targets: Mapping[str, Element]) -> None:
        if targets is self._targets:
            self.withdraw()

    def follow_resize(self) -> None:
        self._pointer.follow_resize()

    async def _help(self, remind: Callable[[], None], guide: tuple[str, float] | None) -> None:
        if guide:
            await asyncio.sleep(guide[1])
            self._pointer.point_at(self._targets[guide[0]])
            remind()
        await asyncio.sleep(IDLE_SECONDS)
        # A rule that looked for `data-tap` instead would restyle every card's insides on each tap.
        self._stirring = list(self._targets.values())
        for target in self._stirring:
            target.classList.add("idle")
        if not guide:
            remind()

    def _tapped(self, event: Any) -> None:
        tapped = event.target.closest("button, .tappable")
        if not tapped:
            return
        if (key := tapped.getAttribute("data-tap")) and key in self._targets:
            motion = self._ui.motion
            motion.after_frame(partial(motion.animate, tapped, _PRESSED, 0.15))
            self.answer(key)
            return
        self._ui.motion.wiggle(tapped)
        if self._targets and self._pointer.target is None:
            self._ui.sound.play("nudge")
            here = dom.box(tapped).centre
            near = min(self._suggestions, key=lambda to: abs(dom.box(to).centre - here))
            self._pointer.point_at(near)
            self._ui.scope.later(POINT_SECONDS, partial(self._stop_pointing, self._picked))

    def _stop_pointing(self, offer: object) -> None:
        if offer is self._picked:
            self._pointer.point_at(None)


def target(classes: str, *children: Element | None, **attributes: object) -> Element:
    """Make a button for the table, which can be played only while it is offered."""
    return dom.el(
        f"button.{classes}", *children, type="button", tabindex=-1, aria_disabled=True, **attributes
    )
