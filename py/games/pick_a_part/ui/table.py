"""The Pick-A-Part table: the board, the players, and how each event looks."""

from collections.abc import Sequence

from engine.game import Event
from engine.i18n import _
from engine.lines import S_, Line
from games.pick_a_part import fairness, narration
from games.pick_a_part.events import (
    ClaimedWrongly,
    Collected,
    Matched,
    Missed,
    Opened,
    Shuffled,
    TurnedBack,
)
from games.pick_a_part.state import Card, Options, View
from games.pick_a_part.ui.board import FLIP_SECONDS, Board, Place
from games.pick_a_part.ui.pictures import Picture, back
from games.pick_a_part.ui.winnings import Winnings
from ui.page import art, dom, players
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.play import offers
from ui.play.table import Seating, Table
from ui.services import Ui

MISS_SECONDS = 2.5
"""A missed pair stays open for at least this long, at every pace."""


class PickAPartTable(Table[View]):
    def __init__(
        self, ui: Ui, seating: Seating, root: Element, pictures: Sequence[Picture]
    ) -> None:
        super().__init__(ui, seating, root)
        options: Options = seating.options
        self._pictures = pictures
        self._board = Board(ui.motion, options, self._pictures)
        self._winnings = [Winnings(self._pictures) for _seat in self.seats]
        self._large: Place | None = None
        self._just_opened = False
        self.panels = [self._panel(seat, level) for seat, level in enumerate(options.help)]
        self._actions = {
            "collect": offers.target(
                "action.collect",
                collect_picture(),
                aria_label=_("Take the big card: all its parts are found"),
            ),
            "turn-back": offers.target("action", turn_back_picture(), aria_label=_("Turn it back")),
        }
        if options.together:
            self.count_down_from(fairness.turns_together(len(self.seats), options))
        panels = el("div.players", *self.panels, data_players=len(self.seats))
        actions = None if options.auto_collect else el("div.actions", *self._actions.values())
        root.append(self._board.element, el("div.side", actions, panels))

    def _panel(self, number: int, help_level: int) -> Element:
        seat = self.seats[number]
        mascot = players.face(seat.avatar)
        mascot.classList.add("mascot")
        tag, won = players.name_tag(seat, help_level), self._winnings[number].element
        return el("div.panel", mascot, tag, won, data_colour=seat.colour)

    def resized(self) -> None:
        self._board.lay_out()
        super().resized()

    def draw(self, view: View) -> None:
        self._board.draw(view)
        if view.open_small:
            self._board.small[view.open_small.place].mark("x")
        self._large = self._board.large[view.open_large.place] if view.open_large else None
        for winnings, cards in zip(self._winnings, view.won, strict=True):
            winnings.draw(cards)
        self.draw_countdown(view.turns_left)

    def narrate(self, event: Event) -> list[Line]:
        lines = narration.narrate(event, self.seats, [each.words for each in self._pictures])
        if isinstance(event, Opened):
            return [lines[0]._replace(where=self._board.place(event.size, event.place).name)]
        return lines

    def target_of(self, move: str) -> Element:
        size, _space, place = move.partition(" ")
        return self._board.place(size, int(place)).element if place else self._actions[move]

    async def ask(self, view: View, moves: list[str]) -> str:
        if view.open_large is None:
            prompt = S_("Tap a big card.")
        elif view.matched or not any(view.small):
            prompt = S_("Are all three parts found? Then take the big card.")
        else:
            prompt = S_("Now tap a small card.")
        targets = {move: self.target_of(move) for move in moves}
        # No small card lies under the finger that has just opened a large one.
        at_once, self._just_opened = self._just_opened, False
        return await self.pick(targets, prompt, self.advice(), at_once)

    async def automatic_move(self, view: View, moves: list[str]) -> str | None:
        if moves != ["turn-back"] or self._large is None:
            return None
        if view.open_small:
            await self.ui.motion.pause(MISS_SECONDS, at_least=MISS_SECONDS)
        await self.captions.finished()
        if self.ui.motion.pace == "tap":
            self._large.mark("arrow-counter-clockwise")
            await self.pick(
                {"turn-back": self._large.element}, S_("Tap the big card to go on."), None
            )
        return "turn-back"

    async def deal(self) -> None:
        self.ui.sound.play("deal")
        await self.ui.motion.play(self._board.element, "dealing", 1.0)

    async def act_out(self, event: Event) -> None:
        match event:
            case Opened(size=size, place=place, card=card):
                self.ui.sound.play("flip")
                self._board.place(size, place).open(card)
                self._just_opened = size == "large"
                if size == "small":  # a large card turns over while the child is already choosing
                    self._board.look_at_the_pair()
                    await self.ui.motion.pause(FLIP_SECONDS + 0.45)
            case Matched(seat, place, card):
                await self._match_found(seat, self._board.small[place], card)
            case Missed():
                self.ui.sound.play("miss")
                for shown in self._open_places():
                    self.ui.motion.wiggle(shown.element)
            case ClaimedWrongly():
                self.ui.sound.play("miss")
                self.ui.motion.wiggle(self._actions["collect"])
                await self.ui.motion.play(self._board.element, "still-hiding", 1.6)
            case Collected(seat, place, card):
                self.ui.sound.play("collect")
                self.ui.motion.burst(dom.box(self._board.large[place].element), 14)
                await self.ui.motion.pause(0.4)
                await self._win(seat, self._board.large[place], card)
            case TurnedBack():
                await self._turn_back()
            case Shuffled(sizes):
                self.ui.sound.play("shuffle")
                dom.set_attributes(self._board.element, data_turn=None, data_mix=" ".join(sizes))
                await self.ui.motion.play(self._board.element, "shuffling", 1.6)

    async def _match_found(self, seat: int, small: Place, card: Card) -> None:
        assert self._large and self._large.face and card.part is not None
        self.ui.sound.play("match")
        small.mark("check")
        shown = self._pictures[card.picture]
        highlight = shown.highlight(card.part)
        self._large.face.append(highlight)
        try:
            self.ui.motion.burst(dom.box(self._large.face).part(shown.parts[card.part].box))
            self.ui.motion.burst(dom.box(small.element))
            await self.ui.motion.pause(1.3)
            await self._win(seat, small, card)
            await self.captions.finished()
        finally:
            highlight.remove()

    async def _win(self, seat: int, place: Place, card: Card) -> None:
        assert place.face
        start = dom.box(place.face)
        place.draw(present=False)
        await self.ui.motion.fly_to(self._winnings[seat].add(card), start, seconds=0.7)
        self.ui.sound.play("land")
        self.ui.motion.pop(self.panels[seat], 1.05)

    async def _turn_back(self) -> None:
        self.ui.sound.play("flip")
        places = self._open_places()
        for place in places:
            place.start_closing()
        await self.ui.motion.pause(FLIP_SECONDS)
        for place in places:
            place.draw()

    def _open_places(self) -> list[Place]:
        return [place for place in self._board.large + self._board.small if place.face]


def collect_picture() -> Element:
    found = el("span.found", *(el("span", icon("check")) for _part in range(3)))
    found.append(back("large"))
    return el("span.sign.claim", art.image("noto/raised-hand"), found)


def turn_back_picture() -> Element:
    return el("span.sign", back("large"), icon("arrow-counter-clockwise"))
