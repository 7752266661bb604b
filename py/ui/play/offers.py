"""Offers a person the taps that carry the game on, and helps one who is lost."""

import asyncio
from collections.abc import Callable, Mapping
from time import monotonic
from typing import Any

from js import document

from ui.audio import sound
from ui.input import keys
from ui.page import art, dom, motion, tasks
from ui.page.dom import Element

IDLE_SECONDS = 7
POINT_SECONDS = 2.2
DOUBLE_TAP_SECONDS = 0.35

_last_tap = -DOUBLE_TAP_SECONDS


def note_tap() -> None:
    global _last_tap
    _last_tap = monotonic()


async def outwait_double_tap() -> None:
    """So that no new target appears under a finger that is about to come down again."""
    if motion.pace() != "instant" and (left := _last_tap + DOUBLE_TAP_SECONDS - monotonic()) > 0:
        await asyncio.sleep(left)


class Offers:
    def __init__(self, table: Element) -> None:
        self._table = dom.on(table, "click", self._tapped)
        self._pointer = dom.el("div.pointer", art.image("noto/backhand-index-pointing-up"))
        self._pointer.hidden = True
        table.append(self._pointer)
        self._targets: Mapping[str, Element] = {}
        self._picked: asyncio.Future[str] | None = None
        self._helper: tasks.Task | None = None
        self._pointed_at: Element = None

    async def pick(
        self,
        targets: Mapping[str, Element],
        remind: Callable[[], None],
        guide: tuple[str, float] | None = None,
    ) -> str:
        """Wait for a tap on one of the buttons. `guide` is one to point at, after some seconds."""
        self._targets = targets
        self._picked = asyncio.get_event_loop().create_future()
        for key, target in targets.items():
            dom.set_attributes(target, data_tap=key, tabindex=None, aria_disabled=None)
        dom.set_attributes(document.body, data_waiting="")
        if not document.activeElement.matches("[data-tap], .bar button") or _is_scanning():
            dom.focus(next(iter(targets.values())))
        keys.restart_scan()
        self._helper = tasks.spawn(self._help(remind, guide))
        try:
            key = await self._picked
            await motion.next_frame()  # on a slow tablet, the press shows first
            return key
        finally:
            self.withdraw()

    def answer(self, key: str) -> None:
        """Only the first answer counts, so a second tap plays nothing."""
        if self._picked and not self._picked.done():
            self._picked.set_result(key)
            document.body.removeAttribute("data-waiting")
            if motion.pace() == "instant":
                self.withdraw()

    def withdraw(self) -> None:
        if not self._targets:
            return
        for target in self._targets.values():
            target.removeAttribute("data-tap")  # directly, as there may be 36 of them
            target.tabIndex = -1
            target.setAttribute("aria-disabled", "true")
        self._targets = {}
        dom.set_attributes(document.body, data_waiting=None)
        self._table.classList.remove("idle")
        self._point(None)
        if self._helper:
            self._helper.cancel()

    def follow_resize(self) -> None:
        self._point(self._pointed_at)

    async def _help(self, remind: Callable[[], None], guide: tuple[str, float] | None) -> None:
        if guide:
            await asyncio.sleep(guide[1])
            self._point(self._targets[guide[0]])
            remind()
        await asyncio.sleep(IDLE_SECONDS)
        self._table.classList.add("idle")
        if not guide:
            remind()

    def _tapped(self, event: Any) -> None:
        tapped = event.target.closest("button, .tappable")
        if not tapped:
            return
        if tapped.hasAttribute("data-tap"):
            motion.animate(tapped, [{"transform": "scale(0.92)"}, {"transform": "none"}], 0.15)
            self.answer(tapped.getAttribute("data-tap"))
            return
        motion.wiggle(tapped)
        if self._targets and self._pointed_at is None:
            sound.play("nudge")
            here = motion.box(tapped).centre
            near = min(self._targets.values(), key=lambda to: abs(motion.box(to).centre - here))
            self._point(near)
            asyncio.get_event_loop().call_later(POINT_SECONDS, self._stop_pointing, self._picked)

    def _stop_pointing(self, offer: object) -> None:
        if offer is self._picked:
            self._point(None)

    def _point(self, target: Element) -> None:
        self._pointed_at = target
        self._pointer.hidden = target is None
        if target is not None:
            centre = motion.box(target).centre
            dom.styled(self._pointer, x=f"{centre.real}px", y=f"{centre.imag}px")


def target(classes: str, *children: Element | None, **attributes: object) -> Element:
    """A button on the table. It can be played only while it is offered."""
    return dom.el(
        f"button.{classes}", *children, type="button", tabindex=-1, aria_disabled=True, **attributes
    )


def _is_scanning() -> bool:
    return bool(document.body.classList.contains("scanning"))
