"""The Pick-A-Part table: the board, the players round it, and what a person is asked."""

from collections.abc import Sequence
from functools import partial

from engine.game import Event
from engine.lines import S_, Line, Spoken
from games.pick_a_part import advice, fairness, narration
from games.pick_a_part.events import Collected, Matched, Opened
from games.pick_a_part.memory import places
from games.pick_a_part.state import Options, View
from games.pick_a_part.ui.animations import Animations
from games.pick_a_part.ui.board import Board
from games.pick_a_part.ui.claim import Claim
from games.pick_a_part.ui.coach import Coach
from games.pick_a_part.ui.sides import Sides
from pictures.ui.picture import Picture, keep_faces_ready
from ui.page import dom
from ui.page.dom import el
from ui.page.element import Element
from ui.play.round_table import RoundTable
from ui.play.table import Seating, Table
from ui.services import Ui

MISS_SECONDS = 2.5
"""A missed pair stays open for at least this long, at every pace."""


class PickAPartTable(Table[View]):
    """Draws Pick-A-Part's views, acts out its events and asks people for moves."""

    def __init__(
        self, ui: Ui, seating: Seating, root: Element, pictures: Sequence[Picture]
    ) -> None:
        super().__init__(ui, seating, root)
        options: Options = seating.options
        self._words = [picture.words for picture in pictures]
        self._board = Board(ui.motion, options, pictures, seating.layout)
        self._sides = Sides(ui, self.seats, options, pictures, apart=seating.is_round)
        self._animations = Animations(ui, root, self._board, self._sides, pictures)
        self._coach: Coach | None = None
        settings = ui.preferences.current
        if seating.is_played and (settings.waits_for_word or settings.marks_tries):
            self._coach = Coach(ui, self.captions, options.deck)
        self._just_opened = False
        self._tapped_ahead: str | None = None
        """A large card that was tapped while the last one still lay open."""
        self.panels = self._sides.lit_in_turn
        self._claim = Claim(ui)
        if options.together:
            self.count_down_from(fairness.turns_together(len(self.seats), options))
        root.append(self._board.element)
        actions = None if options.auto_collect else self._claim.element
        root.classList.toggle("with-claim", actions is not None)
        panels = self._sides.panels
        self._round = RoundTable(root, panels, seating.people) if seating.is_round else None
        if self._round:
            self._desk = el("div.desk-top", actions)
            root.append(self._round.at_movers_edge(self._desk))
        else:
            seated = el("div.players", *panels, data_players=len(panels))
            root.append(el("div.side", actions, seated))
        ui.scope.spawn(keep_faces_ready(pictures))

    def place_bar(self, bar: Element) -> None:
        (self._desk if self._round else self.root).prepend(bar)
        if self._coach and self._round:
            self.root.append(self._coach.strip)
        elif self._coach:
            dom.find(bar, ".mute").before(self._coach.strip)

    def show_mover(self, seat: int) -> None:
        super().show_mover(seat)
        if self._round:
            self._round.turn_to(seat)

    def resized(self) -> None:
        self._board.lay_out()
        self._sides.resized()
        super().resized()

    def interrupted(self) -> None:
        self._tapped_ahead = None
        self._claim.withdraw()
        super().interrupted()

    def draw(self, view: View) -> None:
        self._board.draw(view)
        self._sides.draw(view)
        self.draw_countdown(view.turns_left)

    def narrate(self, event: Event) -> list[Line]:
        return [] if self._is_coached(event) else self._lines(event)

    def _is_coached(self, event: Event) -> bool:
        if self.ui.motion.is_instant or not (self._coach and isinstance(event, Opened)):
            return False
        return event.size == "small" and self.seats[event.seat].is_person

    def _lines(self, event: Event) -> list[Line]:
        lines = narration.narrate(event, self.seats, self._words)
        if isinstance(event, Opened):
            return [lines[0]._replace(where=self._board.place(event.size, event.place).name)]
        return lines

    async def deal(self) -> None:
        self.ui.sound.play("deal")
        await self.ui.motion.play(self._board.element, "dealing", 1.0)

    async def act_out(self, event: Event) -> None:
        self._just_opened = isinstance(event, Opened) and event.size == "large"
        if isinstance(event, Collected):
            self._claim.withdraw()
        await self._animations.act_out(event)
        if self._coach and isinstance(event, Opened) and self._is_coached(event):
            await self._coach.practise(self.seats[event.seat], self._lines(event)[0])
        if isinstance(event, Matched):
            await self.captions.finished()

    def target_of(self, move: str) -> Element:
        size, _space, place = move.partition(" ")
        return self._board.place(size, int(place)).element if place else self._claim.buttons[move]

    def point_out(self, move: str) -> Element:
        if move == "collect":
            self._claim.point_out(next(large.face for large in self._board.large if large.face))
        return self.target_of(move)

    async def reach_for(self, move: str, seat: int) -> None:
        await self._sides.close_ups_closed()  # A robot does not play while the child looks away.
        await self._sides.characters[seat].reach_for(dom.box(self.target_of(move)))

    async def ask(self, view: View, moves: list[str]) -> str:
        choices = list(moves)
        if view.matched and view.open_large:
            # The turn goes on, so a tap on another large card turns this one back and opens that.
            others = [f"large {n}" for n in places(view.large) if n != view.open_large.place]
            choices += others
        targets = {choice: self.target_of(choice) for choice in choices}
        advised = advice.for_a_child(view, moves, self.advice())
        # No small card lies under the finger that has just opened a large one.
        at_once, self._just_opened = self._just_opened, False
        if "collect" in moves and view.open_large:
            self._offer_claim(view.seat, view.open_large.place)
        try:
            choice = await self.pick(
                targets, _prompt(view), advised, at_once, _unsuggested(view, moves)
            )
        finally:
            self.ui.motion.after_frame(self._claim.withdraw)
        if choice in moves:
            return choice
        self._tapped_ahead = choice
        return "turn-back"

    def _offer_claim(self, seat: int, place: int) -> None:
        large, take = self._board.large[place], partial(self.offers.answer, "collect")
        assert large.face
        self._claim.offer(large.element, large.face, self._sides.panel(seat), take)

    def is_turn_over(self, moves: list[str]) -> bool:
        return moves == ["turn-back"]

    async def automatic_move(self, view: View, moves: list[str]) -> str | None:
        ahead, self._tapped_ahead = self._tapped_ahead, None
        if ahead in moves:
            return ahead
        if not self.is_turn_over(moves) or view.open_large is None:
            return None
        if self.ui.motion.pace == "tap":
            await self._wait_for_a_tap(view, view.open_large.place)
            return "turn-back"
        if view.open_small:
            await self.ui.motion.pause(MISS_SECONDS, at_least=MISS_SECONDS)
        await self.captions.finished()
        return "turn-back"

    async def _wait_for_a_tap(self, view: View, place: int) -> None:
        large = self._board.large[place]
        large.mark("arrow-counter-clockwise")
        targets = {"turn-back": large.element}
        if not view.options.auto_collect:
            targets["go-on"] = self._claim.buttons["turn-back"]
        await self.pick(targets, S_("Tap the big card to go on."), None)


def _prompt(view: View) -> Spoken:
    if view.open_large is None:
        return S_("Tap a big card.")
    if view.matched or not any(view.small):
        return S_("Are all three parts found? Then take the big card.")
    return S_("Try a glowing card.") if view.glowing else S_("Now tap a small card.")


def _unsuggested(view: View, moves: list[str]) -> list[str]:
    """Return the moves that no hint may lead to: any dimmed card, and the claim.

    The claim is included right or wrong, so that no hint gives the answer away.
    """
    glowing = [f"small {place}" for place in view.glowing]
    return [move for move in moves if move == "collect" or (glowing and move not in glowing)]
