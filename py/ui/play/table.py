"""What every game's table has: a bar with the captions, offers to tap, and a guide."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any, Generic, NamedTuple

from engine.game import Event, View
from engine.lines import Line, Spoken, line
from engine.seats import Seat
from storage import lessons
from ui.geometry import Box
from ui.page import dom, players
from ui.page.dom import el
from ui.page.element import Element
from ui.play.captions import Captions
from ui.play.countdown import Countdown
from ui.play.offers import Offers
from ui.services import Ui

EAGER_GUIDANCE = 6
"""The guide points at once this many times. After that it lets the child try first."""


class Seating(NamedTuple):
    """All that a table is told of its game. With no match and no seed, it cannot leak a secret."""

    game: str
    seats: tuple[Seat, ...]
    options: Any
    pictures: tuple[str, ...]
    teaches: bool
    """Whether to guide a child who is new to the game."""
    advise: Callable[[], str]
    """Gives a good move, found from what the player to move has seen."""
    layout: list[int]
    """The table's own note of where the cards lie, which is saved with the game."""
    is_round: bool = False
    """Whether each player sits at their own edge."""
    is_played: bool = True
    """False while How to play acts the game out."""

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_person]


class Table(ABC, Generic[View]):
    """Draws views, acts out events and asks people for moves."""

    def __init__(self, ui: Ui, seating: Seating, root: Element) -> None:
        self.ui = ui
        self.seating = seating
        self.seats = seating.seats
        self.root = root
        self.captions = Captions(ui, after_frame=True)
        self.offers = Offers(ui, root)
        self._mover = el("span.mover")
        self._mover_seat: int | None = None
        self._guided = 0
        self._countdown: Countdown | None = None
        self.status = el("div.status", self._mover, self.captions.element)
        self.panels: list[Element] = []
        """The panel of each seat, which is lit on that seat's turn."""

    def place_bar(self, bar: Element) -> None:
        """Put up the bar that holds `status` and the screen's own buttons."""
        self.root.prepend(bar)

    @abstractmethod
    def draw(self, view: View) -> None:
        """Make the page show this view, whatever it showed before."""

    @abstractmethod
    def narrate(self, event: Event) -> list[Line]: ...

    @abstractmethod
    async def act_out(self, event: Event) -> None: ...

    @abstractmethod
    async def deal(self) -> None:
        """Act out the deal of a new game."""

    @abstractmethod
    async def ask(self, view: View, moves: list[str]) -> str:
        """Let the person to move choose by tapping."""

    @abstractmethod
    def target_of(self, move: str) -> Element:
        """What a person would tap for this move. A computer's token goes there."""

    def point_out(self, move: str) -> Element:
        """Return a move's target for a demonstration, looking as it does when it is offered."""
        return self.target_of(move)

    async def automatic_move(self, view: View, moves: list[str]) -> str | None:
        """A move that nobody needs to choose, such as turning cards back, after its wait."""
        return None

    def is_turn_over(self, moves: list[str]) -> bool:
        """Whether the mover has only tidying up left, and so is not told that it is their turn."""
        return False

    def is_over_for_people(self, view: View) -> bool:
        """Whether every person has finished, so that the computers can finish without a show."""
        return False

    def resized(self) -> None:
        self.offers.follow_resize()

    def interrupted(self) -> None:
        """Play has stopped for a while: put away whatever is secret or half done."""
        self.offers.withdraw()

    def count_down_from(self, turns: int) -> None:
        self._countdown = Countdown(turns)
        self.root.append(self._countdown.element)

    def draw_countdown(self, turns_left: int | None) -> None:
        if self._countdown and turns_left is not None:
            self._countdown.draw(turns_left)

    def draw_turn(self, seat: int | None) -> None:
        if seat != self._mover_seat and seat is not None:
            self._mover_seat = seat
            self.show_mover(seat)

    def show_mover(self, seat: int) -> None:
        self._mover.replaceChildren(players.avatar(self.seats[seat]))
        dom.set_attributes(self.root, data_colour=self.seats[seat].colour)
        for number, panel in enumerate(self.panels):
            dom.set_attributes(panel, aria_current=True if number == seat else None)

    async def begin_turn(self, seat: int) -> None:
        self.draw_turn(seat)
        self.ui.sound.play("turn")
        self.ui.motion.pop(self.panels[seat], 1.06)
        await self.ui.motion.pause(0.3)

    async def reach_for(self, move: str, seat: int) -> None:
        """Make a computer's face hop to what it is about to play, so that a child can follow."""
        start = dom.box(dom.find(self.panels[seat], ".avatar"))
        goal = dom.box(self.target_of(move)).centre
        end = Box(goal.real - 36, goal.imag - 36, 72, 72)
        await self.ui.motion.fly(players.avatar(self.seats[seat]), start, end, 0.7)

    def is_teaching(self, lesson: str) -> bool:
        return self.seating.teaches and lessons.is_new(self.ui.store, self.seats, lesson)

    def note_taught(self, lesson: str) -> None:
        lessons.note_shown(self.ui.store, self.seats, lesson)

    def advice(self) -> str | None:
        """In the guided first game, a good move for the hand to point at."""
        return self.seating.advise() if self.is_teaching(self.seating.game) else None

    async def pick(
        self,
        targets: Mapping[str, Element],
        prompt: Spoken,
        advice: str | None,
        at_once: bool = False,
        unsuggested: Collection[str] = (),
    ) -> str:
        """Offer the targets and return the key of the one tapped. The guide points at `advice`."""
        if not at_once:
            await self.offers.outwait_double_tap()
        guide = None
        if advice is not None:
            self._guided += 1
            guide = advice, 0.4 if self._guided <= EAGER_GUIDANCE else 3.5
        remind = partial(self.captions.say, [line(prompt)], follow_on=True)
        try:
            return await self.offers.pick(targets, remind, guide, unsuggested)
        finally:
            self.captions.withdraw(line(prompt))
