"""The Make a Monster table: the monsters, the tray, and how each event looks."""

from engine.game import Event
from engine.geometry import Box
from engine.i18n import _
from engine.lines import S_, Line
from games.make_a_monster import fairness, narration
from games.make_a_monster.cards import SCIENTIST, WILD, Piece
from games.make_a_monster.events import (
    Discarded,
    Drew,
    Finished,
    Placed,
    Replaced,
    Reshuffled,
    Taken,
)
from games.make_a_monster.state import HAND, Options, View
from games.make_a_monster.ui.asking import Asker, card_of
from games.make_a_monster.ui.card_faces import face
from games.make_a_monster.ui.figure import Figure, piece_image
from games.make_a_monster.ui.tray import Hand, Held, Piles
from ui.page import dom, players
from ui.page.dom import el
from ui.page.element import Element
from ui.play.table import Seating, Table
from ui.services import Ui


class MonsterTable(Table[View]):
    def __init__(self, ui: Ui, seating: Seating, root: Element) -> None:
        super().__init__(ui, seating, root)
        self._options: Options = seating.options
        self._figures = [Figure(classes="alive") for _seat in self.seats]
        self._small_hands = [el("span.small-hand", role="img") for _seat in self.seats]
        self._small_hands_shown: dict[int, tuple[Held, ...]] = {}
        self.panels = [self._panel(seat) for seat in range(len(self.seats))]
        self._piles, self._hand = Piles(), Hand()
        self._holder = el("span.holder")
        self._tray = el("div.tray", self._piles.element, self._hand.element, self._holder)
        self._asker = Asker(self, self._tray, self._hand)
        self._uncovered: int | None = None
        if self._options.together:
            self.count_down_from(fairness.turns_together(len(self.seats), self._options))
        root.append(el("div.monsters", *self.panels, data_players=len(self.seats)), self._tray)

    def _panel(self, seat: int) -> Element:
        tag = players.name_tag(self.seats[seat], self._options.help[seat])
        tag.append(self._small_hands[seat])
        stand = el("div.stand", self._figures[seat].element)
        panel = el("div.panel.tappable", tag, stand, data_colour=self.seats[seat].colour)
        return dom.styled(panel, seat=seat)

    def show_mover(self, seat: int) -> None:
        super().show_mover(seat)
        self._holder.replaceChildren(players.avatar(self.seats[seat]))

    def _may_show(self, seat: int) -> bool:
        return self._options.open_hands or self.seating.people == [seat] or seat == self._uncovered

    def _held(self, view: View, seat: int) -> tuple[Held, ...]:
        return view.hands[seat] if self._may_show(seat) else (None,) * len(view.hands[seat])

    def interrupted(self) -> None:
        super().interrupted()
        self._uncovered = None

    def draw(self, view: View) -> None:
        if view.to_move != self._uncovered:
            self._uncovered = None
        for seat, figure in enumerate(self._figures):
            figure.draw(view.monsters[seat])
            figure.element.classList.toggle("dancing", seat in view.finished)
            self._draw_small_hand(seat, self._held(view, seat)[:HAND])
        self._hand.draw(() if view.to_move is None else self._held(view, view.to_move))
        self._piles.draw(view.pile, view.discards[-1])
        self.draw_countdown(view.turns_left)

    def _draw_small_hand(self, seat: int, cards: tuple[Held, ...]) -> None:
        if self._small_hands_shown.get(seat) != cards:
            self._small_hands_shown[seat] = cards
            self._small_hands[seat].replaceChildren(*map(face, cards))
            names = ", ".join(narration.card_name(card) for card in cards if card)
            dom.set_attributes(self._small_hands[seat], aria_label=names or _("Secret cards"))

    def narrate(self, event: Event) -> list[Line]:
        return narration.narrate(event, self.seats)

    def target_of(self, move: str) -> Element:
        return self._piles.draw_pile if move == "draw" else self._hand.button(card_of(move))

    async def ask(self, view: View, moves: list[str]) -> str:
        if not self._may_show(view.seat):
            await self._asker.lift_cover(view.seat)
            self._uncovered = view.seat
            self.draw(view)
            await self.ui.motion.play(self._hand.element, "dealing", 0.4)
        if moves == ["draw"]:
            return await self._ask_to_draw(self.advice())
        await self._asker.teach(view, moves)
        return await self._asker.play_a_card(view, moves)

    async def automatic_move(self, view: View, moves: list[str]) -> str | None:
        """At the tap pace, a computer waits for someone to draw its card."""
        by_computer = view.to_move not in self.seating.people
        return (
            await self._ask_to_draw(None)
            if by_computer and moves == ["draw"] and self.ui.motion.pace == "tap"
            else None
        )

    async def _ask_to_draw(self, advice: str | None) -> str:
        prompt = S_("Tap the pile to draw a card.")
        return await self.pick({"draw": self._piles.draw_pile}, prompt, advice)

    def is_over_for_people(self, view: View) -> bool:
        people = set(self.seating.people)
        return (
            self._options.play_on
            and not self._options.together
            and bool(people)
            and people <= set(view.finished)
        )

    async def begin_turn(self, seat: int) -> None:
        self._hand.draw(())  # before the tablet changes hands
        if self._uncovered is not None:
            self._draw_small_hand(self._uncovered, (None,) * HAND)
        await super().begin_turn(seat)

    async def deal(self) -> None:
        self.ui.sound.play("deal")
        await self.ui.motion.play(self._hand.element, "dealing", 0.4)
        pile = dom.box(self._piles.draw_pile)
        for small_hand in self._small_hands:
            await self.ui.motion.fly(face(None), pile, dom.box(dom.find(small_hand, ".card")), 0.35)

    async def act_out(self, event: Event) -> None:
        piles = self._piles
        match event:
            case Drew(seat, card):
                self.ui.sound.play("flip")
                drawn = self._hand.add(card if self._may_show(seat) else None)
                await self.ui.motion.fly_to(drawn, dom.box(piles.draw_pile), seconds=0.45)
            case Placed(seat, slot, piece):
                self.ui.sound.play("magic" if piece.card == WILD else "flip")
                await self._attach(seat, slot, piece, self._leave_hand(piece.card), 0.7)
            case Discarded(card=card, played=played):
                self.ui.sound.play("magic" if played and card == SCIENTIST else "flip")
                await self.ui.motion.fly(
                    face(card), self._leave_hand(card), dom.box(piles.discards)
                )
                piles.show_top(card)
                if played and card == SCIENTIST:
                    self.ui.motion.burst(dom.box(piles.discards))
            case Taken(source, target, slot, piece, copied):
                self.ui.sound.play("magic" if copied else "swipe")
                figure = self._figures[source]
                start = dom.box(figure.part(slot))
                figure.put(slot, piece if copied else None)
                self.ui.motion.wiggle(figure.element)
                await self._attach(target, slot, piece, start, 1.1)
            case Replaced(seat, slot, piece):
                start = dom.box(self._figures[seat].part(slot))
                self._figures[seat].put(slot, None)
                if not piece.copy:
                    await self.ui.motion.fly(
                        piece_image(piece, slot), start, dom.box(piles.discards)
                    )
                    piles.show_top(piece.card)
            case Reshuffled():
                self.ui.sound.play("shuffle")
                for _card in range(3):
                    start, end = dom.box(piles.discards), dom.box(piles.draw_pile)
                    await self.ui.motion.fly(face(None), start, end, 0.35)
                    dom.set_attributes(piles.draw_pile, data_empty=False)
            case Finished(seat):
                self.ui.sound.play("collect")
                self._figures[seat].element.classList.add("dancing")
                self.ui.motion.burst(dom.box(self._figures[seat].element), 16)
                await self.ui.motion.pause(1.8)

    def _leave_hand(self, card: str) -> Box:
        place = dom.box(self._hand.button(card))
        self._hand.remove(card)
        return place

    async def _attach(self, seat: int, slot: str, piece: Piece, start: Box, seconds: float) -> None:
        figure = self._figures[seat]
        figure.put(slot, piece)
        await self.ui.motion.fly_to(figure.part(slot), start, piece_image(piece, slot), seconds)
        self.ui.sound.play("land")
        self.ui.motion.burst(dom.box(figure.part(slot)))
        self.ui.motion.pop(figure.element, 1.08)
        await self.ui.motion.pause(0.5)
