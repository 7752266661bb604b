"""The Backup section, which also lists the records that were set aside."""

from functools import partial
from typing import Any

from app.files.saving import save_backup
from engine.i18n import _
from storage.texts import failure_message
from ui.page.dom import el
from ui.page.element import Element
from ui.screen import Screen


def section(screen: Screen) -> list[Element | None]:
    ui, texts, pill = screen.ui, screen.ui.store.texts, screen.ui.widgets.pill

    async def bring_in(file: Any) -> None:
        await screen.navigator.open_file(file)
        await screen.load()
        screen.redraw()

    async def delete(key: str) -> None:
        if await ui.dialogs.confirm(_("Delete this for good?"), _("Delete")):
            texts.set(key, None)
            screen.redraw()

    def set_aside(key: str, text: str) -> Element:
        file = f"{key.replace(':', '-')}.json"
        return el(
            "div.row",
            el("p.note", _("Set aside because it could not be opened: {name}").format(name=file)),
            pill("download-simple", _("Save as a file"), partial(ui.files.save, file, text)),
            pill("trash", _("Delete"), partial(delete, key)),
        )

    return [
        el("p.problem", failure_message()) if texts.is_failing else None,
        el("p", _("One file holds all games, settings, pictures and monsters.")),
        el(
            "div.row",
            pill("download-simple", _("Save a backup"), partial(save_backup, ui)),
            ui.widgets.file_picker("upload-simple", _("Restore a backup"), bring_in),
        ),
        *(set_aside(key, text) for key, text in texts.aside().items()),
    ]
