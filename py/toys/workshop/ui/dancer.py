"""A ticklish monster on a little stage, with a button that makes it dance."""

from collections.abc import Callable

from engine.i18n import _
from monsters.ui.creature import Creature, follow_finger
from ui.page import dom
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.services import Ui

NOTES = 4


def dance_floor(ui: Ui, creature: Creature, on_dance: Callable[[], object]) -> Element:
    """Make a monster's stage and its dance button.

    Its music notes show while the monster dances, with reduced motion too.
    """
    follow_finger(ui, [creature])
    notes = (dom.styled(icon("music-notes"), n=n) for n in range(NOTES))
    button = ui.widgets.round_button("music-notes", _("Dance!"), on_dance, "dance")
    return el("div.dancer", button, el("span.stand", creature.element), *notes)
