"""Who is playing, and which game is on their screen. A launch goes back to both."""

from typing import NamedTuple

from engine.i18n import N_
from engine.records import Record, check_version, get
from storage.joins import LaterWins
from storage.kinds import Kind

VERSION = 1


class Playing(NamedTuple):
    child: str = ""
    game: str = ""
    """The game's id, or empty for the home screen."""

    def record(self) -> Record:
        return {"version": VERSION, **self._asdict()}


def read_playing(record: Record) -> Playing:
    check_version(record, VERSION)
    return Playing(get(record, "child", str), get(record, "game", str))


PLAYING = Kind(
    "playing", N_("Who is playing?"), "device", Playing, read_playing, LaterWins(), travels=False
)
"""The store's own record. Each tab has a copy too, and a new tab starts from the device's."""
