"""Writes everything on this device to one file, and brings such a file back."""

from typing import Any

from js import Date

from engine.backups import MEGABYTES, Backup, read_backup
from engine.i18n import _
from engine.records import Unreadable, dump, parse
from ui.app import App
from ui.device import files, preferences, storage
from ui.page import dialogs, notices


async def export(app: App) -> None:
    saves = [save for slot in app.saves.values() if (save := slot.load())]
    try:
        keepsakes = {
            game: await kit.keepsakes().export() for game, kit in app.kits.items() if kit.keepsakes
        }
    except Unreadable as error:
        notices.tell(str(error))
        return
    text = dump(Backup(preferences.refresh(), saves, keepsakes).record())
    files.download_json(f"piece-by-piece-{Date.new().toISOString()[:10]}.json", text)
    if len(text) > MEGABYTES * files.MEGABYTE:
        warning = _(
            "This backup is over {limit} MB, too large to open again. Save decks one by one."
        )
        notices.tell(warning.format(limit=MEGABYTES))


async def restore(app: App, file: Any) -> None:
    """Nothing changes until the whole file has been checked."""
    try:
        backup = read_backup(parse(await files.read_text(file, MEGABYTES)), app.games)
        additions = [
            await keepsakes().check(record)
            for game, record in backup.keepsakes.items()
            if (keepsakes := app.kits[game].keepsakes)
        ]
        question = _(
            "The backup’s settings and saved games will replace those here. "
            "Its pictures and monsters will be added."
        )
        if not await dialogs.confirm(question, _("Restore")):
            return
        for add in additions:
            await add()
    except Unreadable as error:
        notices.tell(files.refusal(file, error))
        return
    for save in backup.saves:
        app.saves[save.match.game.id].save(save.record())
    preferences.change(**{**vars(backup.settings), "playing": preferences.current().playing})
    await app.apply_settings()
    notices.tell(
        storage.failure_message() if storage.is_failing() else _("The backup is restored.")
    )
