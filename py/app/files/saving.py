"""Saves a backup or a child's file. One that lacks something is saved only if a grown-up agrees."""

from collections.abc import Awaitable, Callable
from functools import partial

from app.files import packing
from engine.i18n import _
from engine.records import Record, Unreadable
from pictures.decks.ui.tools import shelf_of
from pictures.own_words.ui.keeper import Keeper
from storage.backends import Unavailable
from storage.children import Child
from storage.contents import BACKUP, CHILD, Contents, file_record
from ui.device import json_files
from ui.services import Ui

ATTEMPTS = 2

Pack = Callable[[], Awaitable[Contents]]


async def save_backup(ui: Ui) -> None:
    name = partial(packing.backup_name, ui.store.today())
    await _save(ui, BACKUP, partial(packing.backup, ui.store), lambda whole: name(is_whole=whole))


async def save_child(ui: Ui, child: Child) -> None:
    def name(is_whole: bool) -> str:
        return f"{child.seat.called}{'' if is_whole else '-incomplete'}.child.json"

    await _save(ui, CHILD, partial(packing.child_file, ui.store, child.id), name)


async def _save(ui: Ui, file_format: str, pack: Pack, name: Callable[[bool], str]) -> None:
    for _attempt in range(ATTEMPTS):
        record, is_whole = await _record(ui, file_format, await pack())
        if is_whole:
            break
    question = _(
        "Some pictures, photos or recordings could not be read. Save the rest without them?"
    )
    if not (is_whole or await ui.dialogs.confirm(question, _("Save the rest"))):
        return
    try:
        await ui.files.save(name(is_whole), json_files.write(record))
    except Unreadable as error:
        ui.notices.tell(_("“{file}” could not be saved.").format(file=name(is_whole)) + f" {error}")
    ui.offline.keep_storage()


async def _record(ui: Ui, file_format: str, contents: Contents) -> tuple[Record, bool]:
    """Return the file's record with its media filled in, and whether it lacks nothing."""
    bare = file_record(file_format, contents, ui.store.kinds)
    try:
        record, has_sounds = await ui.shared(Keeper).with_sounds(bare)
        record = await shelf_of(ui).own.sharing.with_media(record)
    except Unavailable:
        return bare | {"decks": [], "pictures": []}, False
    has_pictures = len(record["pictures"]) == len(bare["pictures"])
    return record, contents.is_whole and has_pictures and has_sounds
