"""Plays a match out on a table: get a move, make it, act out its events, draw the view."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from engine.computer import choose_move
from engine.game import Event, TurnBegan
from engine.lines import turn_call
from engine.saves import Save
from ui.play.round_table import has_room
from ui.play.table import Seating, Table


def seating_for(save: Save) -> Seating:
    match = save.match
    advise = partial(choose_move, match, "hard")
    option = match.game.traits.round_table_option
    return Seating(
        match.game.id,
        save.seats,
        match.options,
        save.pictures,
        not save.from_link,
        advise,
        save.layout,
        is_round=bool(option and getattr(match.options, option))
        and len(save.seats) > 1
        and has_room(),
    )


class Presenter:
    """Runs one match on one table.

    `run` can be cancelled at any point and run again, as the match is always ahead of the page.
    """

    def __init__(
        self,
        table: Table[Any],
        save: Save,
        may_move: Callable[[], bool] = lambda: True,
        after_move: Callable[[], None] = lambda: None,
        at_rest: Callable[[], None] = lambda: None,
    ) -> None:
        """`after_move` is called before a move is shown, and `at_rest` once it has been."""
        self._at_rest = at_rest
        self._ui = table.ui
        self._table = table
        self._save = save
        self._match = save.match
        self._may_move = may_move
        self._after_move = after_move

    def draw(self) -> None:
        self._ui.motion.catch_up()
        self._table.draw_turn(self._match.to_move)
        self._table.draw(self._match.view(self._viewer()))

    async def run(self, *, deal: bool) -> None:
        """Play until the game is over, or `may_move` refuses a move."""
        seat = self._match.to_move
        if seat is not None and not self._table.is_turn_over(self._match.legal_moves()):
            self._table.captions.say([turn_call(self._save.seats[seat])])
        # An eager player need not wait for the last card to land.
        dealing = self._ui.scope.spawn(self._table.deal()) if deal else None
        try:
            await self._play()
        finally:
            if dealing:
                dealing.cancel()

    async def make(self, move: str, *, hurry: bool = False) -> None:
        """Make a move and, unless in a hurry, act it out."""
        seen = self._match.events(self._viewer())
        known = len(seen)
        self._match.play(move)
        self._after_move()
        if not hurry:
            await self._present(seen[known:])
        await self._ui.motion.next_frame()
        self.draw()
        self._at_rest()

    async def _play(self) -> None:
        match, table = self._match, self._table
        while (seat := match.to_move) is not None:
            hurry = table.is_over_for_people(match.view(self._viewer()))
            move = await self._next_move(seat, hurry)
            if not self._may_move():
                return
            await self.make(move, hurry=hurry)
        await table.captions.finished()
        await self._ui.motion.pause(0.8)

    def _viewer(self) -> int:
        """Return the seat whose view the page shows. It is never the computer that is to move."""
        seat, people = self._match.to_move or 0, self._save.people
        if seat in people:
            return seat
        return people[0] if people else (seat + 1) % self._match.players

    async def _next_move(self, seat: int, hurry: bool) -> str:
        table, player = self._table, self._save.seats[seat]
        self._ui.motion.catch_up()
        view, moves = self._match.view(self._viewer()), self._match.legal_moves()
        if player.is_person:
            return await table.automatic_move(view, moves) or await table.ask(view, moves)
        await asyncio.sleep(0)  # Even computers at the instant pace must let the page draw.
        if not hurry and (move := await table.automatic_move(view, moves)):
            return move
        move = choose_move(self._match, player.player)
        if not self._ui.motion.is_instant and not hurry:
            await table.captions.finished()
            await self._ui.motion.pause(0.35)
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
            if not self._ui.motion.is_instant:
                await (table.act_out(event) if began is None else table.begin_turn(began))
