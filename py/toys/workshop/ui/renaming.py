"""The dialog in which a grown-up types a monster's name."""

from collections.abc import Callable
from typing import Any

from engine.i18n import _
from engine.seats import LONGEST_NAME
from ui.page.dom import el, icon
from ui.services import Ui


async def ask_for_name(ui: Ui, name: str, rename: Callable[[str], object]) -> None:
    """Ask for a monster's new name.

    `rename` is called at every letter, so that no way of leaving can lose a name.
    """
    dialog = ui.dialogs.new("renaming", _("Rename"))
    field = el(
        "input",
        value=name,
        maxlength=LONGEST_NAME,
        aria_label=_("Name"),
        dir="auto",
        autocomplete="off",
        autofocus="",
        spellcheck=False,
        enterkeyhint="done",
    )

    def finish(event: Any) -> None:
        event.preventDefault()
        dialog.answer()

    ui.scope.on(field, "input", lambda _event: rename(field.value.strip() or name))
    ui.scope.on(field, "focus", lambda event: event.target.select())
    form = el("form", field, el("button.round.main", icon("check"), aria_label=_("Done")))
    await dialog.ask(ui.scope.on(form, "submit", finish))
