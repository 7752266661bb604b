"""Lets other children sit down at a locked game, which has no set-up screen."""

from dataclasses import replace

from engine.setup import Setup
from family.children.ui.picker import ask_who
from ui.services import Ui


async def invite_others(ui: Ui, setup: Setup, host: str) -> Setup | None:
    """Ask who takes each free seat for a person. Returns None if the question is closed."""
    roster, seats = ui.store.roster, list(setup.seats)
    for number, seat in enumerate(setup.seats):
        seated = [each for each in seats if each.child]
        free = [child for child in roster.children if all(s.child != child.id for s in seated)]
        if seat.is_person and not (seat.child or seat.name) and free:
            if not (answer := await ask_who(ui, free, beside=seated)):
                return None
            child = roster.find(answer)
            seats[number] = child.seat if child else seat
    return replace(setup, seats=ui.store.seated(seats, host))
