"""The Backup section, which also lists the records that were set aside."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from engine.backups import MEGABYTES
from engine.i18n import _
from ui.device import backup, files
from ui.device.storage import Storage, failure_message
from ui.kit import Kit
from ui.page.dom import el
from ui.page.element import Element
from ui.services import Ui


def section(
    ui: Ui, kits: Mapping[str, Kit], storage: Storage, redraw: Callable[[], None]
) -> list[Element | None]:
    async def restore(file: Any) -> None:
        await backup.restore(ui, kits, storage, file)
        redraw()

    async def delete(name: str) -> None:
        if await ui.dialogs.confirm(_("Delete this for good?"), _("Delete")):
            storage.remove(name)
            redraw()

    def set_aside(name: str, text: str) -> Element:
        file = f"{name.replace(':', '-')}.json"
        return el(
            "div.row",
            el("p.note", _("Set aside because it could not be opened: {name}").format(name=file)),
            pill("download-simple", _("Save as a file"), partial(files.download, file, text)),
            pill("trash", _("Delete"), partial(delete, name)),
        )

    pill = ui.widgets.pill
    about = _("One file holds all games, settings, pictures and monsters, up to {limit} MB.")
    return [
        el("p.problem", failure_message()) if storage.is_failing else None,
        el("p", about.format(limit=MEGABYTES)),
        el(
            "div.row",
            pill("download-simple", _("Save a backup"), partial(backup.export, ui, kits)),
            ui.widgets.file_picker("upload-simple", _("Restore a backup"), restore),
        ),
        *(set_aside(name, text) for name, text in storage.set_aside().items()),
    ]
