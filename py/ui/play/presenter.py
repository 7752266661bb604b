"""Plays a match out on a table: get a move, make it, save it, act out its events, draw the view."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from js import document

from engine.computer import choose_move
from engine.game import Event, TurnBegan
from engine.lines import turn_call
from engine.saves import Save
from ui.device.storage import Slot
from ui.page import dom, motion
from ui.play.table import Table


class Presenter:
    """`run` can be cancelled at any point and run again: the match is always ahead of the page."""

    def __init__(self, table: Table[Any], slot: Slot[Save], after_move: Callable[[], None]) -> None:
        self._table = table
        self._slot = slot
        self._after_move = after_move
        self._save = table.save
        self._match = table.save.match

    def draw(self) -> None:
        self._table.draw_turn(self._match.to_move)
        self._table.draw(self._match.view(self._viewer()))

    def store(self) -> None:
        self._slot.save(self._save.record())
        dom.set_attributes(document.body, data_moves=len(self._match.moves))

    async def run(self, *, deal: bool) -> None:
        """Returns when the game is over, or another tab has taken it on."""
        if (seat := self._match.to_move) is not None:
            self._table.captions.say([turn_call(self._save.seats[seat])])
        # An eager player need not wait for the last card to land.
        await asyncio.gather(self._play(), *[self._table.deal()] if deal else [])

    async def _play(self) -> None:
        match, table = self._match, self._table
        while (seat := match.to_move) is not None:
            hurry = table.is_over_for_people(match.view(self._viewer()))
            move = await self._next_move(seat, hurry)
            if self._slot.changed_elsewhere():
                return
            seen = match.events(self._viewer())
            known = len(seen)
            match.play(move)
            self.store()
            self._after_move()
            if not hurry:
                await self._present(seen[known:])
            await motion.next_frame()
            self.draw()
        await table.captions.finished()
        await motion.pause(0.8)

    def _viewer(self) -> int:
        """Whose eyes the page sees with. Never those of the computer that is to move."""
        seat, people = self._match.to_move or 0, self._save.people
        if seat in people:
            return seat
        return people[0] if people else (seat + 1) % self._match.players

    async def _next_move(self, seat: int, hurry: bool) -> str:
        table, player = self._table, self._save.seats[seat]
        view, moves = self._match.view(self._viewer()), self._match.legal_moves()
        if player.is_person:
            return await table.foregone_move(view, moves) or await table.ask(view, moves)
        await asyncio.sleep(0)  # a table of computers at the instant pace still lets the page draw
        if not hurry and (move := await table.foregone_move(view, moves)):
            return move
        move = choose_move(self._match, player.player)
        if motion.pace() != "instant" and not hurry:
            await table.captions.finished()
            await motion.pause(0.35)
            await table.reach_for(move, seat)
        return move

    async def _present(self, events: Sequence[Event]) -> None:
        table, spoken = self._table, False
        for event in events:
            began = event.seat if isinstance(event, TurnBegan) else None
            lines = table.narrate(event) if began is None else [turn_call(table.seats[began])]
            if lines and spoken:
                await table.captions.finished()
            table.captions.say(lines, follow_on=spoken)
            spoken = spoken or bool(lines)
            if motion.pace() != "instant":
                await (table.act_out(event) if began is None else table.begin_turn(began))
