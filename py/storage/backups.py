"""Everything on a device as one record. The format is in docs/developers/storage.md."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from engine.game import Game
from engine.i18n import _
from engine.records import Record, Unreadable, check_version, damaged, get, get_list
from engine.saves import Save, read_save
from storage.settings import Settings, read_settings

FORMAT = "piece-by-piece-backup"
VERSION = 1
MEGABYTES = 20
"""The most that a file may hold besides its pictures, of which there may be any number."""


class Backup(NamedTuple):
    settings: Settings
    saves: list[Save]
    keepsakes: dict[str, Record]
    """By game. Each game checks its own."""
    extras: Mapping[str, Record] = {}
    """What belongs to no game, by name."""

    def record(self) -> Record:
        return {
            "format": FORMAT,
            "version": VERSION,
            "settings": self.settings.record(),
            "saves": [save.record() for save in self.saves],
            "keepsakes": self.keepsakes,
        } | ({"extras": self.extras} if self.extras else {})


def read_backup(record: Record, games: Mapping[str, Game[Any, Any]]) -> Backup:
    if record.get("format") != FORMAT:
        raise Unreadable(_("It is not a backup from this app."))
    check_version(record, VERSION)
    keepsakes = get(record, "keepsakes", dict)
    if not keepsakes.keys() <= games.keys():
        raise damaged("keepsakes")
    saves = [read_save(save, games) for save in get_list(record, "saves", dict)]
    if len({save.match.game.id for save in saves}) < len(saves):
        raise damaged("saves")
    extras = get(record, "extras", dict) if "extras" in record else {}
    return Backup(
        read_settings(get(record, "settings", dict), games),
        saves,
        {game: get(keepsakes, game, dict) for game in keepsakes},
        {name: get(extras, name, dict) for name in extras},
    )
