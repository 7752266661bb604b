"""A monster that can be moved. What it does, and when, is up to `Creature`."""

import asyncio
from collections.abc import Iterable

from engine.i18n import _
from monsters import faces
from monsters.antics import VOICE, WHOLE, Antic, Gesture
from monsters.parts import SLOTS, Monster, Piece
from monsters.ui.face import Face
from monsters.ui.figure import Figure
from ui.motion import mover
from ui.motion.animator import TIME_SCALE
from ui.page import dom
from ui.page.dom import el
from ui.page.element import Element
from ui.page.tasks import Task
from ui.services import Ui

# A move's shifts are fractions of its element, and every limb's is as large as the whole monster.
_LIMB_REACH = 0.3
_WHOLE_REACH = 0.35
_WHOLE_SIZE = 0.7
"""A whole monster squashes and leans less than a small thing would, to stay on its stand."""
_FULL_TURNS = ("spin", "flip", "twirl")
"""The moves that have to go all the way round."""


class Puppet(Figure):
    """A figure that can perform antics."""

    def __init__(self, ui: Ui, monster: Monster, paint: str) -> None:
        self._ui = ui
        self._mood = faces.CALM
        self._face: Face | None = None
        self._wrong: set[str] = set()
        self._moods_to_come: Task | None = None
        super().__init__(monster, "creature", paint)
        # The shadow stays on the ground, and the element in its place, while this jumps about.
        self._pose = el("span.pose", *self._limbs.values())
        self.element.append(self._pose)

    @property
    def monster(self) -> Monster:
        return tuple(self._pieces[slot] for slot in SLOTS)

    def put(self, slot: str, piece: Piece | None) -> None:
        if self._pieces.get(slot) != piece:
            self._mark(slot, wrong=False)
        super().put(slot, piece)

    def mark_wrong(self, slots: Iterable[str]) -> None:
        """Make exactly these parts look as if they did not belong, until they are replaced."""
        wrong = {slot for slot in slots if self._pieces[slot]}
        for slot in wrong ^ self._wrong:
            self._mark(slot, wrong=slot in wrong)
        self._describe()

    def perform(self, antic: Antic) -> None:
        """Start an antic, in place of whatever the monster was doing."""
        self.rest()
        if antic.sound:
            self._ui.sound.play(self._voice() if antic.sound == VOICE else antic.sound, antic.pitch)
        for gesture in antic.gestures:
            self._make(gesture)
        self._show_mood(antic.moods[0])
        self._moods_to_come = self._ui.scope.spawn(self._go_through_moods(antic))

    def rest(self) -> None:
        if self._moods_to_come:
            self._moods_to_come.cancel()
            self._moods_to_come = None
            for element in (self._pose, *self._limbs.values()):
                mover.stop(element)
        self._show_mood(faces.CALM)

    async def _go_through_moods(self, antic: Antic) -> None:
        for mood in (*antic.moods[1:], faces.CALM):
            await self._pause(antic.seconds / len(antic.moods))
            self._show_mood(mood)

    async def _pause(self, seconds: float) -> None:
        """Wait between two moods.

        Nothing waits for a monster, so even at the instant pace a face stays to be seen.
        """
        await asyncio.sleep(seconds * (TIME_SCALE[self._ui.motion.pace] or 1))

    def _show_mood(self, mood: str) -> None:
        if mood != self._mood:
            self._mood = mood
            dom.set_attributes(self.element, data_mood=None if mood == faces.CALM else mood)
            if self._face:
                self._face.show(mood)

    def _make(self, gesture: Gesture) -> None:
        for part in gesture.parts:
            is_whole = part in WHOLE
            if not is_whole and not self._pieces[part]:
                continue
            size = gesture.size * (_WHOLE_SIZE if is_whole else 1)
            mover.play(
                self._ui.motion,
                self._pose if is_whole else self._limbs[part],
                gesture.move,
                size=1 if gesture.move in _FULL_TURNS else size,
                reach=_WHOLE_REACH if is_whole else _LIMB_REACH,
                mirror=part.startswith("right"),
                times=gesture.times,
                delay=gesture.delay,
                own_pivot=not is_whole,
            )

    def _voice(self) -> str:
        head = self._pieces["head"]
        return f"babble-{head.colour}" if head else "squeak"

    def _mark(self, slot: str, *, wrong: bool) -> None:
        self._limbs[slot].classList.toggle("wrong", wrong)
        if wrong:
            self._wrong.add(slot)
        else:
            self._wrong.discard(slot)

    def _picture(self, slot: str) -> Element:
        if slot != "head":
            return super()._picture(slot)
        self._face = None
        if head := self._pieces[slot]:
            self._face = Face(self._ui.motion, head.colour, self._mood, self._swaps(slot))
        return self._face.element if self._face else super()._picture(slot)

    def _name(self, piece: Piece, slot: str) -> str:
        name = super()._name(piece, slot)
        return _("{part} (the wrong colour)").format(part=name) if slot in self._wrong else name
