"""The Pick-A-Part table: the board, the players, and how each event looks."""

from engine.game import Event
from engine.i18n import _
from engine.lines import Line
from engine.saves import Save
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
from games.pick_a_part.ui.pictures import back, picture
from games.pick_a_part.ui.winnings import Winnings
from ui.audio import sound
from ui.page import art, dom, motion, widgets
from ui.page.dom import Element, el, icon
from ui.play import offers
from ui.play.table import Table

MISS_SECONDS = 2.5
"""A missed pair stays open for at least this long, at every pace."""


class PickAPartTable(Table[View]):
    def __init__(self, save: Save, root: Element) -> None:
        super().__init__(save, root)
        options: Options = save.match.options
        self._pictures = [picture(name) for name in save.pictures]
        self._board = Board(options, self._pictures)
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
        players = el("div.players", *self.panels, data_players=len(self.seats))
        actions = None if options.auto_collect else el("div.actions", *self._actions.values())
        root.append(self._board.element, el("div.side", actions, players))

    def _panel(self, number: int, help_level: int) -> Element:
        seat = self.seats[number]
        mascot = widgets.face(seat.avatar)
        mascot.classList.add("mascot")
        tag, won = widgets.name_tag(seat, help_level), self._winnings[number].element
        return el("div.panel", mascot, tag, won, data_colour=seat.colour)

    def resized(self) -> None:
        self._board.lay_out()
        super().resized()

    def draw(self, view: View) -> None:
        self._board.draw(view)
        if view.open_small:
            self._board.small[view.open_small.place].mark("x")
        self._large = view.open_large and self._board.large[view.open_large.place]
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
            prompt = _("Tap a big card.")
        elif view.matched or not any(view.small):
            prompt = _("Are all three parts found? Then take the big card.")
        else:
            prompt = _("Now tap a small card.")
        targets = {move: self.target_of(move) for move in moves}
        # No small card lies under the finger that has just opened a large one.
        at_once, self._just_opened = self._just_opened, False
        return await self.pick(targets, prompt, self.advice(), at_once)

    async def foregone_move(self, view: View, moves: list[str]) -> str | None:
        if moves != ["turn-back"] or self._large is None:
            return None
        if view.open_small:
            await motion.pause(MISS_SECONDS, at_least=MISS_SECONDS)
        await self.captions.finished()
        if motion.pace() == "tap":
            self._large.mark("arrow-counter-clockwise")
            await self.pick(
                {"turn-back": self._large.element}, _("Tap the big card to go on."), None
            )
        return "turn-back"

    async def deal(self) -> None:
        sound.play("deal")
        await motion.play(self._board.element, "dealing", 1.0)

    async def act_out(self, event: Event) -> None:
        match event:
            case Opened(size=size, place=place, card=card):
                sound.play("flip")
                self._board.place(size, place).open(card)
                self._just_opened = size == "large"
                if size == "small":  # a large card turns over while the child is already choosing
                    self._board.look_at_the_pair()
                    await motion.pause(FLIP_SECONDS + 0.45)
            case Matched(seat, place, card):
                await self._match_found(seat, self._board.small[place], card)
            case Missed():
                sound.play("miss")
                for shown in self._open_places():
                    motion.wiggle(shown.element)
            case ClaimedWrongly():
                sound.play("miss")
                motion.wiggle(self._actions["collect"])
                await motion.play(self._board.element, "still-hiding", 1.6)
            case Collected(seat, place, card):
                sound.play("collect")
                motion.burst(motion.box(self._board.large[place].element), 14)
                await motion.pause(0.4)
                await self._win(seat, self._board.large[place], card)
            case TurnedBack():
                await self._turn_back()
            case Shuffled(sizes):
                sound.play("shuffle")
                dom.set_attributes(self._board.element, data_turn=None, data_mix=" ".join(sizes))
                await motion.play(self._board.element, "shuffling", 1.6)

    async def _match_found(self, seat: int, small: Place, card: Card) -> None:
        assert self._large and card.part is not None
        sound.play("match")
        small.mark("check")
        shown = self._pictures[card.picture]
        highlight = shown.highlight(card.part)
        self._large.face.append(highlight)
        try:
            motion.burst(motion.box(self._large.face).part(shown.parts[card.part].box))
            motion.burst(motion.box(small.element))
            await motion.pause(1.3)
            await self._win(seat, small, card)
            await self.captions.finished()
        finally:
            highlight.remove()

    async def _win(self, seat: int, place: Place, card: Card) -> None:
        start = motion.box(place.face)
        place.draw(present=False)
        await motion.fly_to(self._winnings[seat].add(card), start, seconds=0.7)
        sound.play("land")
        motion.pop(self.panels[seat], 1.05)

    async def _turn_back(self) -> None:
        sound.play("flip")
        places = self._open_places()
        for place in places:
            place.start_closing()
        await motion.pause(FLIP_SECONDS)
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
