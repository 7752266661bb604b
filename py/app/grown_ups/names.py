"""The section in which a grown-up records the names of a family's children and of guests."""

import asyncio
from contextlib import suppress

from engine.i18n import _
from engine.seats import PERSON, Seat
from family.children.recorded_names import GuestNames
from family.children.ui.name_recorder import NameRecorder
from family.lock.lock import Lock
from storage.arrival import is_same_name
from storage.backends import Unavailable
from storage.setups import Setups
from storage.store import Store
from ui.page.dom import el
from ui.page.element import Element
from ui.services import Ui

MOST_CHILDREN_LISTED = 4
"""The names of a class are recorded on each child's own page."""


async def section(ui: Ui) -> Element:
    children = ui.store.roster.children
    is_class = len(children) > MOST_CHILDREN_LISTED
    seats = [] if is_class else [child.seat for child in children if child.name]
    seats += [Seat(PERSON, "panda", "red", name) for name in await _guests(ui.store)]
    recorders = [NameRecorder(ui, seat) for seat in seats]
    await asyncio.gather(*(recorder.load() for recorder in recorders))
    about = _(
        "The voice calls each player by their animal. "
        "Type a name when you choose the players, then record it here."
    )
    if is_class:
        about = _("Record a child’s name on their own page, under Children.")
    return el("div.names", el("p.note", about), *(recorder.element for recorder in recorders))


async def _guests(store: Store) -> list[str]:
    """Return the guests' names. A recording whose guest has gone is listed, to be removed."""
    everyones = [store.get(Setups, child.id) for child in store.roster.children]
    setups = (s for each in (*everyones, store.get(Lock).setups) for s in each.by_game.values())
    typed = [seat.name for setup in setups for seat in setup.seats if seat.is_person]
    with suppress(Unavailable):
        typed += (await store.fetch(GuestNames)).sounds if store.may_have_large_records else ()
    names: list[str] = []
    for name in filter(None, typed):
        if not any(is_same_name(name, other) for other in names):
            names.append(name)
    return names
