"""The Make a Monster table: the monsters in their meadow, the tray, and who may see which cards."""

from functools import partial

from engine.game import Event
from engine.lines import Line
from games.make_a_monster import fairness, narration
from games.make_a_monster.casting import Cast
from games.make_a_monster.events import Drew
from games.make_a_monster.goals import shown_goal
from games.make_a_monster.layout import tray_holder
from games.make_a_monster.plays import arrival_in, card_of
from games.make_a_monster.state import Options, View
from games.make_a_monster.ui.acting import Actor
from games.make_a_monster.ui.asking import Asker
from games.make_a_monster.ui.hands import Hand, Held
from games.make_a_monster.ui.panel import Panel
from games.make_a_monster.ui.peek import Peek
from games.make_a_monster.ui.tray import Tray
from monsters.ui.creature import follow_finger
from ui.page import art, dom
from ui.page.dom import el
from ui.page.element import Element
from ui.play.round_table import RoundTable
from ui.play.table import Seating, Table
from ui.services import Ui


class MonsterTable(Table[View]):
    """Draws Make a Monster's views, acts out its events and asks people for moves."""

    _view: View
    """The last one drawn. While a move is acted out, it is the table before that move."""

    def __init__(self, ui: Ui, seating: Seating, root: Element) -> None:
        super().__init__(ui, seating, root)
        self._options: Options = seating.options
        self._cast = Cast(seating.pictures)
        """All that the presenter hands over passes through this, and so does a move going back."""
        self._panels = [
            Panel(ui, number, seat, self._options, self._interrupt_with)
            for number, seat in enumerate(self.seats)
        ]
        self.panels = [panel.element for panel in self._panels]
        self._tray = Tray(giving=self._options.together)
        self._tray.show_owner(None)
        if not self._options.open_hands:
            for hand in (self._tray.hand, *(self._panels[seat].hand for seat in seating.people)):
                dom.set_attributes(hand.element, data_not_kept="")
        self._actor = Actor(ui, self._panels, self._tray, self._hand_of)
        self._asker = Asker(self, self._tray, self._panels, self._actor.note_drop)
        self._holder: int | None = None
        """Whose hand is in the tray."""
        self._uncovered: int | None = None
        self._goals_told: dict[int, list[Line]] = {}
        if self._options.together:
            self.count_down_from(fairness.turns_together(len(self.seats), self._options))
        root.append(art.image("cards/meadow", "meadow"))
        self._round = RoundTable(root, self.panels, seating.people) if seating.is_round else None
        self._peek: Peek | None = None
        if self._round:
            self._seat_round(self._round)
        else:
            monsters = el("div.monsters", *self.panels, data_players=len(self.seats))
            root.append(monsters, self._tray.element)
        follow_finger(ui, [panel.creature for panel in self._panels])

    def _seat_round(self, table: RoundTable) -> None:
        tray = self._tray
        self.root.append(table.in_the_middle(tray.piles), table.at_movers_edge(tray.element))
        table.turn_to(0)
        if len(self.seating.people) > 1 and not self._options.open_hands:
            self._peek = Peek(self.ui, partial(self.offers.answer, "cover"), self._cover)
            tray.element.prepend(self._peek.element)

    def place_bar(self, bar: Element) -> None:
        if self._round:
            self._tray.piles.before(bar)
        else:
            super().place_bar(bar)

    # Drawing

    def draw(self, view: View) -> None:
        self._view = view = self._cast.shown(view)
        self._actor.note_drop(None)
        if view.to_move != self._uncovered:
            self._uncovered = None
        if view.to_move is not None:
            self._pass_tray_to(tray_holder(view, view.to_move, self.seating.people))
        for seat, panel in enumerate(self._panels):
            panel.draw(view)
            panel.hand.draw(() if seat == self._holder else self._held(view, seat))
        if self._holder is not None:
            self._tray.hand.draw(self._held(view, self._holder))
        self._tray.draw_piles(view.pile, view.discards[-1])
        self.draw_countdown(view.turns_left)

    def show_mover(self, seat: int) -> None:
        super().show_mover(seat)
        for number, panel in enumerate(self._panels):
            panel.offer_stops(number == seat and self.seats[seat].is_person)

    def resized(self) -> None:
        self._tray.hand.arrange()
        self._asker.resized()
        super().resized()

    def interrupted(self) -> None:
        super().interrupted()
        self._uncovered = None

    def _pass_tray_to(self, holder: int | None) -> None:
        if holder != self._holder:
            self._holder = holder
            self._tray.show_owner(None if holder is None else self.seats[holder])
            if holder is not None and self._round:
                self._round.turn_to(holder)
                self._tray.hand.arrange()
            if holder is not None and self._peek:
                self._peek.belongs_to(self.seats[holder])

    def _cover(self) -> None:
        self._uncovered = None
        self._tray.hand.cover()

    def _hand_of(self, seat: int) -> Hand:
        return self._tray.hand if seat == self._holder else self._panels[seat].hand

    def _may_show(self, seat: int) -> bool:
        return self._options.open_hands or self.seating.people == [seat] or seat == self._uncovered

    def _held(self, view: View, seat: int) -> tuple[Held, ...]:
        return view.hands[seat] if self._may_show(seat) else (None,) * len(view.hands[seat])

    # Telling and acting

    def narrate(self, event: Event) -> list[Line]:
        event = self._cast.shown(event)
        lines = narration.narrate(event, self.seats, giving=self._options.together)
        arrival = arrival_in(event)
        if arrival and self.seats[arrival.seat].is_person:
            lines += narration.mismatch_lines(arrival, self._view)
        return lines

    async def deal(self) -> None:
        await self._actor.deal()

    async def act_out(self, event: Event) -> None:
        if isinstance(event, Drew) and not self._may_show(event.seat):
            event = Drew(event.seat, None, secret=True)
        await self._actor.act_out(self._cast.shown(event), self._view)

    async def begin_turn(self, seat: int) -> None:
        if self._uncovered is not None:  # The next player is about to look.
            self._cover()
        await super().begin_turn(seat)

    async def reach_for(self, move: str, seat: int) -> None:
        if robot := self._panels[seat].robot:
            await robot.reach_for(dom.box(self.target_of(move)))

    def target_of(self, move: str) -> Element:
        if move == "draw" or self._view.to_move is None:
            return self._tray.draw_pile
        return self._hand_of(self._view.to_move).picture(card_of(self._cast.shown(move)))

    def _interrupt_with(self, lines: list[Line]) -> None:
        self.ui.speech.hush()
        self.captions.say(lines)

    def _tell_goal(self, view: View) -> None:
        """In the Challenge, say what to look for, whenever that has changed."""
        lines = narration.goal_lines(shown_goal(view, view.seat))
        if self._options.challenge and view.seat not in view.finished:
            if lines != self._goals_told.get(view.seat):
                self.captions.say(lines, follow_on=True)
            self._goals_told[view.seat] = lines

    # Asking

    def advice(self) -> str | None:
        return self._cast.shown(super().advice())

    async def ask(self, view: View, moves: list[str]) -> str:
        return self._cast.dealt(await self._ask(self._cast.shown(view), self._cast.shown(moves)))

    async def _ask(self, view: View, moves: list[str]) -> str:
        if not self._may_show(view.seat) and not self._peek:
            await self._asker.lift_cover(view.seat)
            self._uncover(view)
            await self.ui.motion.play(self._tray.hand.element, "dealing", 0.4)
        if moves == ["draw"]:
            self._tell_goal(view)
            return await self._asker.draw_a_card(self.advice())
        if not self._peek:
            return await self._choose_a_play(view, moves)
        while True:
            if not self._may_show(view.seat):
                if not self._peek.is_held:
                    await self._asker.wait_for_owner(self._peek.element)
                self._uncover(view)
            if move := await self._peek.while_shown(partial(self._choose_a_play, view, moves)):
                return move

    def _uncover(self, view: View) -> None:
        self._uncovered = view.seat
        self.draw(view)

    async def _choose_a_play(self, view: View, moves: list[str]) -> str:
        await self._asker.teach(view, moves)
        return await self._asker.play_a_card(view, moves)

    async def automatic_move(self, view: View, moves: list[str]) -> str | None:
        """Draw a computer's card once someone taps the pile for it, at the tap pace."""
        by_computer = view.to_move not in self.seating.people
        if by_computer and moves == ["draw"] and self.ui.motion.pace == "tap":
            return await self._asker.draw_for_computer()
        return None

    def is_over_for_people(self, view: View) -> bool:
        people = self.seating.people
        others_play_on = self._options.play_on and not self._options.together
        return others_play_on and bool(people) and all(seat in view.finished for seat in people)
