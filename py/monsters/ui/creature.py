"""A living monster: it watches, has feelings about what happens, and is ticklish.

Every method returns at once, so that a monster never holds up a game.
"""

import asyncio
from collections.abc import Sequence
from itertools import cycle
from math import inf
from random import Random
from time import monotonic
from typing import Any

from pyscript import document

from engine.i18n import _
from monsters import antics, faces
from monsters.antics import DANCE_SECONDS, Antic, Gesture
from monsters.parts import SLOTS, Monster
from monsters.tickles import Tickles, own_antic, slot_at
from monsters.ui.figure import NO_PARTS, drawing_of
from monsters.ui.puppet import Puppet
from ui.geometry import Box
from ui.input.touch import PALM
from ui.page import art, dom
from ui.page.element import Element
from ui.page.tasks import Task
from ui.services import Ui

BLINKS_BEFORE_DOZING = 14
"""Left alone, a monster falls asleep, so that nothing keeps an idle tablet busy."""
LOOK_SECONDS = 0.08
"""Eyes are aimed at a finger only this often, and glide in between."""
MEASURE_SECONDS = 1
"""Measuring the page is slow, so a monster remembers for this long where it stands."""


class Creature(Puppet):
    """A monster that looks about, reacts to events and answers tickles."""

    def __init__(self, ui: Ui, monster: Monster = NO_PARTS, paint: str = "") -> None:
        super().__init__(ui, monster, paint)
        self._luck = Random()
        self._tickles = Tickles(self._luck)
        self._dances = cycle(self._luck.sample(antics.DANCES, len(antics.DANCES)))
        self._slots_in_turn = cycle(SLOTS)
        self._rubbing: tuple[int, str] | None = None
        """The pointer that came down on the monster, and the slot that it last touched."""
        self._place, self._measured = Box(0, 0, 1, 1), -inf
        self._blinks = 0
        self._idling: Task | None = None
        self._dancing: Task | None = None
        self._is_dozing = False
        self._button = ui.widgets.button("tickle", self.tickle, aria_label=_("Tickle the monster"))
        self.element.append(self._button)
        dom.set_attributes(self.element, role="group")
        ui.scope.on(self.element, "pointerdown", self._poked)
        ui.scope.on(self.element, "pointermove", self._rubbed)
        self._stir()

    # Eyes

    def look_at(self, point: complex) -> None:
        self._stir()
        if self._face and not self._ui.motion.is_still:
            self._face.look_at(self._within(point))

    def watch(self, start: Box, end: Box, seconds: float) -> None:
        """Follow something in flight with the eyes."""
        self._stir()
        if self._face and not self._ui.motion.is_still:
            self._face.follow(self._within(start.centre), self._within(end.centre), seconds)

    def _within(self, point: complex) -> complex:
        """A point on the screen as a point in the monster's square, from 0 to 1+1j."""
        if monotonic() - self._measured > MEASURE_SECONDS:
            self._place, self._measured = dom.box(self.element), monotonic()
            self._turn = 1j ** dom.quarter_turns(self.element)
        return (point - self._place.centre) / max(1, self._place.width) / self._turn + 0.5 + 0.5j

    # Feelings

    def perform(self, antic: Antic) -> None:
        self._stir()
        super().perform(antic)

    def feel(self, mood: str, seconds: float = 1.6) -> None:
        self.perform(Antic((mood,), (), seconds=seconds))

    def gain(self, slot: str, welcome: bool = True) -> None:
        """Show off a part that has just been put on, or be puzzled by it."""
        if not welcome:
            self.perform(antics.PUZZLED)
        elif self._pieces[slot]:
            own = own_antic(slot, self._svg(slot))
            gestures = (*antics.PLEASED.gestures, own.gestures[0])
            self.perform(antics.PLEASED._replace(gestures=gestures))

    def lose(self, slot: str) -> None:
        self.put(slot, None)
        self.perform(antics.loss(slot, self.monster))

    def marvel(self) -> None:
        self.perform(antics.MARVEL)

    def cheer(self) -> None:
        self.perform(antics.CHEER)

    def wave(self) -> None:
        self.perform(Antic(("delighted",), (Gesture(("left-arm",), "wave", times=2),)))

    def sleep(self) -> None:
        """Put the monster to sleep until it is woken or tickled."""
        self.rest()
        self._show_mood("sleepy")

    def wake(self) -> None:
        self.perform(antics.WAKE)

    def dance(self) -> None:
        self.perform(next(self._dances))
        self.element.classList.add("dancing")
        self._dancing = self._ui.scope.spawn(self._finish_dance())

    def rest(self) -> None:
        super().rest()
        self._is_dozing = False
        if self._dancing:
            self._dancing.cancel()
            self._dancing = None
            self.element.classList.remove("dancing")

    async def _finish_dance(self) -> None:
        await self._pause(DANCE_SECONDS)
        self.element.classList.remove("dancing")

    # Tickling

    def tickle(self, slot: str | None = None) -> None:
        """Tickle a part. Without a slot, each call tickles the next part in turn."""
        if slot is None:
            has_parts = any(self.monster)
            slot = next(each for each in self._slots_in_turn if self._pieces[each] or not has_parts)
        if self._pieces[slot]:
            self.perform(self._tickles.answer(slot, self._svg(slot)))
        else:
            self.perform(antics.GAP)
            self._ui.motion.pop(self.part(slot), 1.12)

    def offer_tickling(self, offered: bool) -> None:
        """Set whether the Tab key and a switch stop at the monster.

        A screen reader always reaches it.
        """
        self._button.tabIndex = 0 if offered else -1

    def as_picture(self) -> Element:
        """Return the monster's element without its own button, for use inside another button."""
        self._button.remove()
        dom.set_attributes(self.element, role="img")
        return self.element

    def _poked(self, event: Any) -> None:
        if event.width < 2 * PALM:
            self._measured = -inf
            self._touch(event.pointerId, self._slot_under(event))

    def _rubbed(self, event: Any) -> None:
        if not event.buttons:
            self._rubbing = None
        elif self._rubbing and self._rubbing[0] == event.pointerId:
            slot = self._slot_under(event)
            if slot != self._rubbing[1]:
                self._touch(event.pointerId, slot)

    def _touch(self, pointer: int, slot: str) -> None:
        self._rubbing = pointer, slot
        self.tickle(slot)

    def _slot_under(self, event: Any) -> str:
        return slot_at(self._within(complex(event.clientX, event.clientY)))

    def _svg(self, slot: str) -> str:
        return art.svg(drawing_of(self._pieces[slot], slot))

    # Left alone

    def _stir(self) -> None:
        self._blinks = 0
        if self._is_dozing:
            self.rest()
        if not self._ui.motion.is_still and (self._idling is None or self._idling.done()):
            self._idling = self._ui.scope.spawn(self._idle())

    async def _idle(self) -> None:
        while self._blinks < BLINKS_BEFORE_DOZING:
            await asyncio.sleep(self._luck.uniform(2, 4.5))
            self._blinks += 1
            if self._mood == faces.CALM:
                self._fidget()
        if self._mood == faces.CALM:
            self.sleep()
            self._is_dozing = True

    def _fidget(self) -> None:
        if self._face:
            self._face.blink()
        if self._blinks == 1:  # It is still watching whatever stirred it.
            return
        if self._face:
            self._face.look_at(None)
        if self._luck.random() < 0.5:
            self._make(self._luck.choice(antics.FIDGETS))


def follow_finger(ui: Ui, creatures: Sequence[Creature]) -> None:
    """Make the monsters' eyes follow any finger or mouse for as long as the screen lasts."""
    last_look = -inf

    def look(event: Any) -> None:
        nonlocal last_look
        if event.type == "pointerdown" and event.target.closest("[data-tap]"):
            return  # They are about to watch that card fly.
        if monotonic() - last_look >= LOOK_SECONDS and event.width < 2 * PALM:
            last_look = monotonic()
            point = complex(event.clientX, event.clientY)
            for creature in creatures:
                creature.look_at(point)

    for kind in ("pointerdown", "pointermove"):
        ui.scope.listen(document, kind, look, capture=True, passive=True)
