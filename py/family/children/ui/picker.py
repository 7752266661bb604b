"""Lets a child pick themselves by face."""

from collections.abc import Sequence
from functools import partial

from engine.i18n import _
from engine.lines import S_, Spoken, line
from engine.seats import Seat
from storage.children import Child
from ui.page import players
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.page.widgets import OnTap
from ui.services import Ui

GUEST = "guest"


def child_button(ui: Ui, child: Child, on_tap: OnTap, *, is_chosen: bool = False) -> Element:
    name = el("bdi.name", child.seat.called)
    face = players.avatar(child.seat)
    return ui.widgets.button("child", on_tap, face, name, aria_current=is_chosen or None)


async def ask_who(
    ui: Ui,
    children: Sequence[Child],
    chosen: str = "",
    *,
    beside: Sequence[Seat] = (),
    asking: Spoken | None = None,
) -> str:
    """Ask for a face, and return that child's id, `GUEST`, or an empty string.

    With players `beside`, the question is who joins them, and a guest is on offer too.
    """
    asking = S_("Who else is playing?") if beside else asking
    question = line(asking or S_("Who is playing? Tap your face."))
    dialog = ui.dialogs.new("who", question.text)
    faces = (
        child_button(ui, child, partial(dialog.answer, child.id), is_chosen=child.id == chosen)
        for child in children
    )
    ui.speech.say_now(question)
    guest = ui.widgets.button(
        "child.guest", partial(dialog.answer, GUEST), icon("smiley"), el("span.name", _("Guest"))
    )
    grid = el(
        "div.children",
        *faces,
        guest if beside else None,
        data_many="" if len(children) > 8 else None,
    )
    title = el(
        "h2", *map(players.avatar, beside), question.text if asking else _("Who is playing?")
    )
    answer = await dialog.ask(title, grid, dialog.close_button())
    ui.speech.hush()
    return answer
