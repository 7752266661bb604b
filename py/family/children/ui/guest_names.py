"""The section in which a grown-up records the names of guests."""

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


async def section(ui: Ui) -> Element | None:
    """Make the section, unless no guest has a name."""
    seats = [Seat(PERSON, "panda", "red", name) for name in await _guests(ui.store)]
    recorders = [NameRecorder(ui, seat) for seat in seats]
    await asyncio.gather(*(recorder.load() for recorder in recorders))
    rows = [recorder.element for recorder in recorders]
    return el("section.sheet.names", el("h2", _("Guests’ names")), *rows) if rows else None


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
