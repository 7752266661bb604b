"""A seat's face, with feelings. A robot also has eyes that look about, and hands."""

from functools import partial
from itertools import cycle

from engine.seats import Seat
from ui.geometry import Box
from ui.motion import mover
from ui.page import art, dom, players
from ui.page.dom import el
from ui.page.element import Element
from ui.page.tasks import Task
from ui.services import Ui

LAYERS = ("head", "calm", "eyes", "glad", "oops")
"""The parts of a drawing in img/robots. CSS shows those of the mood."""
MOOD_SECONDS = 1.6
REACH_SECONDS = 0.5
HAND_PIXELS = 84


class Character:
    """A player's living face.

    Its element is 1em square and only a picture, so whoever shows it also gives the name.
    """

    def __init__(self, ui: Ui, seat: Seat) -> None:
        self._ui = ui
        self._robot = "" if seat.is_person else seat.avatar
        self._calming: Task | None = None
        self._tricks = cycle(("wobble", "flip", "wiggle", "hop", "sneeze"))
        layers = map(self._drawing, LAYERS) if self._robot else [players.face(seat.avatar)]
        self._body = el("span", *layers)
        self._hands = [
            el("span.mitten", self._drawing("hand")) for _side in range(2) if self._robot
        ]
        self.element = el("span.character", self._body, *self._hands, aria_hidden=True)
        ui.scope.on(self.element, "click", lambda _event: self._tickled())

    def look_at(self, box: Box | None) -> None:
        """Turn a robot's eyes to a box, or straight ahead if `box` is None."""
        if self._robot:
            way = box.centre - dom.box(self.element).centre if box else 0j
            way /= (abs(way) or 1) * 1j ** dom.quarter_turns(self.element)
            dom.styled(self.element, across=f"{way.real:.2f}", down=f"{way.imag:.2f}")

    def pleased(self) -> None:
        self._feel("glad", "hop")
        self._babble(1.15)

    def oops(self) -> None:
        self._feel("oops", "shake")
        self._babble(0.8)

    def clap(self) -> None:
        self._feel("clapping", "nod")
        if self._robot:
            self._ui.sound.play("clap")

    async def reach_for(self, box: Box) -> None:
        """Make a robot look at what it is about to play, and move its hand there."""
        self.look_at(box)
        await self._ui.motion.pause(0.2)
        if self._robot:
            corner = box.centre - HAND_PIXELS / 2
            end = Box(corner.real, corner.imag - HAND_PIXELS / 4, HAND_PIXELS, HAND_PIXELS)
            start = dom.box(self._hands[1])
            await self._ui.motion.fly(self._drawing("hand"), start, end, REACH_SECONDS)

    def _drawing(self, part: str) -> Element:
        return art.image(f"robots/{self._robot}/{part}", f"robot-{part}")

    def _tickled(self) -> None:
        self._feel("glad", next(self._tricks))
        self._ui.sound.play(f"babble-{self._robot}" if self._robot else "giggle")

    def _babble(self, pitch: float) -> None:
        if self._robot:
            self._ui.sound.play(f"babble-{self._robot}", pitch)

    def _feel(self, mood: str, move: str) -> None:
        if self._calming:
            self._calming.cancel()
        self.look_at(None)
        dom.set_attributes(self.element, data_mood=mood)
        mover.play(self._ui.motion, self._body, move)
        calm_down = partial(dom.set_attributes, self.element, data_mood=None)
        self._calming = self._ui.scope.later(MOOD_SECONDS, calm_down)
