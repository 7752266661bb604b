"""What a player's game came to, and the chance to finish a monster after all."""

from functools import partial

from engine.i18n import _
from engine.saves import Save
from games.make_a_monster.state import View
from games.make_a_monster.ui.figure import Figure
from ui.kit import Continuation
from ui.page.dom import el
from ui.page.element import Element


def outcome(save: Save, seat: int) -> Element:
    view: View = save.match.view(seat)
    mood = "dancing" if seat in view.finished else "waving"
    return el("div.stand", Figure(view.monsters[seat], f"alive.{mood}").element)


def headline(save: Save) -> str:
    return _("Everyone has made a monster!") if save.match.options.play_on else ""


def continuation(save: Save, seat: int) -> Continuation | None:
    view: View = save.match.view(seat)
    if seat in view.finished or seat not in save.people or view.options.together:
        return None
    label = _("Play on and finish the monsters")
    return Continuation(label, partial(save.with_options, play_on=True))
