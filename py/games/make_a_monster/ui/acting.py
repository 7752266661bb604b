"""How each event looks: cards fly, and the monsters have feelings about it."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.game import Event
from games.make_a_monster.cards import SCIENTIST
from games.make_a_monster.events import (
    Discarded,
    Drew,
    Finished,
    Placed,
    Replaced,
    Reshuffled,
    Taken,
)
from games.make_a_monster.plays import Arrival, fits, with_arrival
from games.make_a_monster.state import View
from games.make_a_monster.ui.card_faces import face
from games.make_a_monster.ui.hands import Hand
from games.make_a_monster.ui.panel import Panel
from games.make_a_monster.ui.tray import Tray
from monsters.parts import WILD
from monsters.ui.figure import piece_image
from ui.geometry import Box
from ui.page import dom
from ui.page.element import Element
from ui.services import Ui


class Actor:
    """Acts out the game's events on the table."""

    def __init__(
        self, ui: Ui, panels: Sequence[Panel], tray: Tray, hand_of: Callable[[int], Hand]
    ) -> None:
        self._ui = ui
        self._panels = panels
        self._tray = tray
        self._hand_of = hand_of
        self._dropped_on: Element | None = None

    def note_drop(self, spot: Element | None) -> None:
        """Note that the next card was dragged to `spot`, so it need not fly from the hand."""
        self._dropped_on = spot

    async def deal(self) -> None:
        self._ui.sound.play("deal")
        await self._ui.motion.play(self._tray.hand.element, "dealing", 0.4)
        pile = dom.box(self._tray.draw_pile)
        for seat in range(len(self._panels)):
            await self._fly(face(None), pile, dom.box(self._hand_of(seat).picture(None)), 0.35)

    async def act_out(self, event: Event, view: View) -> None:
        """Animate one event. `view` is from before the move."""
        match event:
            case Drew(seat, card):
                await self._draw(seat, card, giving=view.options.together)
            case Placed(seat, slot, piece):
                self._sound("magic" if piece.card == WILD else "flip")
                seconds = 0.2 if self._dropped_on else 0.7
                start = self._leave_hand(seat, piece.card)
                await self._attach(Arrival(seat, slot, piece), view, start, seconds)
            case Discarded():
                await self._discard(event, giving=view.options.together)
            case Taken():
                await self._pass_over(event, view)
            case Replaced():
                await self._shed(event)
            case Reshuffled():
                await self._reshuffle()
            case Finished(seat):
                await self._celebrate(seat)

    async def _draw(self, seat: int, card: str | None, *, giving: bool) -> None:
        self._sound("flip")
        hand = self._hand_of(seat)
        if self._dropped_on:
            self._dropped_on = None
            self._ui.motion.pop(hand.add(card))
        else:
            start, guess = dom.box(self._tray.draw_pile), hand.last_box()
            picture = face(card, giving=giving)
            await self._arrive(picture, start, guess, partial(hand.add, card), 0.45)

    async def _discard(self, event: Discarded, *, giving: bool) -> None:
        is_experiment = event.played and event.card == SCIENTIST
        self._sound("bubble" if is_experiment else "flip")
        pile = dom.box(self._tray.discards)
        is_there = self._dropped_on == self._tray.discards
        start = self._leave_hand(event.seat, event.card)
        if not is_there:
            await self._fly(face(event.card, giving=giving), start, pile, 0.55)
        self._tray.show_discard(event.card)
        if is_experiment:
            self._ui.motion.burst(pile)
            self._panels[event.seat].creature.marvel()

    async def _pass_over(self, event: Taken, view: View) -> None:
        self._ui.sound.play("magic" if event.copied else "swipe")
        giver = self._panels[event.source].creature
        start = dom.box(giver.part(event.slot))
        if event.copied:
            giver.feel("giggling")
        else:
            giver.lose(event.slot)
            if robot := self._panels[event.source].robot:
                robot.oops()
        await self._attach(Arrival(event.target, event.slot, event.piece), view, start, 1.1)

    async def _shed(self, event: Replaced) -> None:
        creature = self._panels[event.seat].creature
        start = dom.box(creature.part(event.slot))
        creature.put(event.slot, None)
        creature.feel("surprised")
        self._ui.sound.play("pop")
        if not event.piece.copy:
            picture = piece_image(event.piece, event.slot)
            await self._fly(picture, start, dom.box(self._tray.discards), 0.55)
            self._tray.show_discard(event.piece.card)

    async def _reshuffle(self) -> None:
        self._ui.sound.play("shuffle")
        start, end = dom.box(self._tray.discards), dom.box(self._tray.draw_pile)
        for _card in range(3):
            await self._fly(face(None), start, end, 0.35)
            dom.set_attributes(self._tray.draw_pile, data_empty=False)

    async def _celebrate(self, seat: int) -> None:
        self._ui.sound.play("collect")
        star = self._panels[seat].creature
        self._ui.motion.burst(dom.box(star.element), 16)
        star.cheer()
        for panel in self._panels:
            if panel.creature is not star:
                panel.creature.feel("delighted")
            if panel.robot and panel.creature is star:
                panel.robot.pleased()
            elif panel.robot:
                panel.robot.clap()
        await self._ui.motion.pause(1.8)

    async def _attach(self, arrival: Arrival, view: View, start: Box, seconds: float) -> None:
        seat, slot, piece = arrival
        creature = self._panels[seat].creature

        def put() -> Element:
            creature.put(slot, piece)
            return creature.part(slot)

        guess = dom.box(creature.part(slot))
        await self._arrive(piece_image(piece, slot), start, guess, put, seconds)
        self._panels[seat].draw_goal(with_arrival(view, arrival))
        welcome = fits(arrival, view)
        self._ui.sound.play("land" if welcome else "thud")
        if welcome:
            self._ui.motion.burst(dom.box(creature.part(slot)))
        creature.gain(slot, welcome=welcome)
        await self._ui.motion.pause(0.5)

    def _leave_hand(self, seat: int, card: str) -> Box:
        """Take a card out of a hand, and return where its flight starts."""
        hand = self._hand_of(seat)
        start = dom.box(self._dropped_on or hand.picture(card))
        self._dropped_on = None
        hand.picture(card).classList.add("on-its-way")
        self._ui.motion.after_frame(partial(hand.remove, card))
        return start

    def _sound(self, name: str) -> None:
        self._ui.motion.after_frame(partial(self._ui.sound.play, name))

    async def _fly(self, traveller: Element, start: Box, end: Box, seconds: float) -> None:
        self._ui.motion.after_frame(partial(self._watch, start, end, seconds))
        await self._ui.motion.fly(traveller, start, end, seconds)

    async def _arrive(
        self, traveller: Element, start: Box, guess: Box, add: Callable[[], Element], seconds: float
    ) -> None:
        """Fly something to where `add` puts it. It sets off first, as adding it costs a layout."""
        added = []

        def true_end() -> Box:
            added.append(element := add())
            element.classList.add("on-its-way")
            self._watch(start, end := dom.box(element), seconds)
            return end

        try:
            await self._ui.motion.fly(traveller, start, guess, seconds, true_end)
        finally:
            self._ui.motion.catch_up()
            for element in added:
                element.classList.remove("on-its-way")

    def _watch(self, start: Box, end: Box, seconds: float) -> None:
        for panel in self._panels:
            panel.creature.watch(start, end, seconds)
            if panel.robot:
                panel.robot.look_at(end)
