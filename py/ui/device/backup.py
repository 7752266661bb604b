"""Writes everything on this device to one file, and brings such a file back."""

from collections.abc import Mapping
from typing import Any

from js import Date

from engine.backups import MEGABYTES, Backup, read_backup
from engine.i18n import _
from engine.records import Unreadable, dump, parse
from ui.device import files
from ui.device.storage import Storage, failure_message
from ui.kit import Kit
from ui.services import Ui


async def export(ui: Ui, kits: Mapping[str, Kit]) -> None:
    saves = [save for kit in kits.values() if (save := kit.saves.latest.load())]
    try:
        collections = {
            game: await collection.export()
            for game, kit in kits.items()
            if (collection := kit.collection())
        }
    except Unreadable as error:
        ui.notices.tell(str(error))
        return
    text = dump(Backup(ui.preferences.refresh(), saves, collections).record())
    files.download(f"piece-by-piece-{Date.new().toISOString()[:10]}.json", text)
    if len(text) > MEGABYTES * files.MEGABYTE:
        warning = _(
            "This backup is over {limit} MB, too large to open again. Save decks one by one."
        )
        ui.notices.tell(warning.format(limit=MEGABYTES))


async def restore(ui: Ui, kits: Mapping[str, Kit], storage: Storage, file: Any) -> None:
    """Nothing changes until the whole file has been checked."""
    games = {name: kit.game for name, kit in kits.items()}
    try:
        backup = read_backup(parse(await files.read_text(file, MEGABYTES)), games)
        additions = [
            await collection.check(record)
            for game, record in backup.keepsakes.items()
            if (collection := kits[game].collection())
        ]
        question = _(
            "The backup’s settings and saved games will replace those here. "
            "Its pictures and monsters will be added."
        )
        if not await ui.dialogs.confirm(question, _("Restore")):
            return
        for add in additions:
            await add()
    except Unreadable as error:
        ui.notices.tell(files.refusal(file, error))
        return
    for save in backup.saves:
        kits[save.match.game.id].saves.latest.save(save.record())
    ui.preferences.change(**{**vars(backup.settings), "playing": ui.preferences.current.playing})
    await ui.apply_settings()
    ui.notices.tell(failure_message() if storage.is_failing else _("The backup is restored."))
