"""The Backup section, which also lists the records that were set aside."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pyscript import window

from app.grown_ups.whole_backup import Backups
from engine.i18n import _
from engine.lines import name_of
from engine.records import Record, Unreadable
from family.children.ui.family import CHILD_FORMAT, Family
from storage.backups import FORMAT
from storage.browser.local import Storage, failure_message
from ui.device import json_files
from ui.kit import Kit
from ui.page.dom import el
from ui.page.element import Element
from ui.services import Ui


def accept_files(ui: Ui, kits: Mapping[str, Kit], storage: Storage, family: Family) -> None:
    """From now on, every button that opens a file takes a backup and a child's file too."""

    async def add_child(record: Record) -> str:
        child = family.read_child_file(record)()
        ui.photos.refresh()
        return _("{name} is on this device now.").format(name=name_of(child.seat))

    ui.files.extras["children"] = family
    ui.files.extras["names"] = ui.speech.names
    ui.files.openers[CHILD_FORMAT] = add_child
    ui.files.openers[FORMAT] = partial(_restore, ui, kits, storage)


def section(
    ui: Ui, kits: Mapping[str, Kit], storage: Storage, redraw: Callable[[], None]
) -> list[Element | None]:
    async def bring_in(file: Any) -> None:
        await ui.files.bring_in(file)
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
            pill("download-simple", _("Save as a file"), partial(ui.files.save, file, text)),
            pill("trash", _("Delete"), partial(delete, name)),
        )

    pill = ui.widgets.pill
    return [
        el("p.problem", failure_message()) if storage.is_failing else None,
        el("p", _("One file holds all games, settings, pictures and monsters.")),
        el(
            "div.row",
            pill("download-simple", _("Save a backup"), partial(_save, ui, kits, storage)),
            ui.widgets.file_picker("upload-simple", _("Restore a backup"), bring_in),
        ),
        *(set_aside(name, text) for name, text in storage.set_aside().items()),
    ]


async def _restore(ui: Ui, kits: Mapping[str, Kit], storage: Storage, record: Record) -> str:
    question = _(
        "The backup’s settings and saved games will replace those here. "
        "Its pictures and monsters will be added."
    )
    backups = Backups(storage, ui.preferences, kits, ui.files.extras)
    if not await backups.restore(record, partial(ui.dialogs.confirm, question, _("Restore"))):
        return ""
    ui.photos.refresh()
    await ui.apply_settings()
    ui.offline.keep_storage()
    return failure_message() if storage.is_failing else _("The backup is restored.")


async def _save(ui: Ui, kits: Mapping[str, Kit], storage: Storage) -> None:
    name = f"piece-by-piece-{window.Date.new().toISOString()[:10]}.json"
    try:
        record = await Backups(storage, ui.preferences, kits, ui.files.extras).export()
        await ui.files.save(name, json_files.write(record))
    except Unreadable as error:
        ui.notices.tell(_("“{file}” could not be saved.").format(file=name) + f" {error}")
    ui.offline.keep_storage()
