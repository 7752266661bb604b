"""The section that lists the players' names, so that a grown-up can record them."""

from collections.abc import Callable

from engine.i18n import _
from family.children.recorded_names import same_name
from family.children.ui.name_recorder import NameRecorder
from ui.page.dom import el
from ui.page.element import Element
from ui.services import Ui


def section(ui: Ui, redraw: Callable[[], None]) -> list[Element | None]:
    about = _(
        "The voice calls each player by their animal. "
        "Type a name when you choose the players, then record it here."
    )
    return [el("p.note", about), *map(NameRecorder(ui, redraw).row, _names(ui))]


def _names(ui: Ui) -> list[str]:
    """A recording is listed even when its name has gone, so that it can be removed."""
    setups = ui.preferences.current.setups.values()
    typed = [child.name for child in ui.children.roster.children]
    typed += [seat.name for setup in setups for seat in setup.seats if seat.is_person]
    names: list[str] = []
    for name in (*typed, *ui.speech.names.all().sounds):
        if name and not any(same_name(name, other) for other in names):
            names.append(name)
    return names
