"""What is remembered between games, and its stored format."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from engine.game import Game
from engine.records import Record, check_version, damaged, get, get_list, get_text
from engine.setup import Setup

VERSION = 1
PACES = ("slow", "normal", "quick", "tap")
THEMES = ("auto", "light", "dark")
SCANS = ("off", "slow", "quick")


@dataclass(frozen=True)
class Settings:
    language: str = ""
    """Empty to follow the device."""
    second_language: str = ""
    say_it_first: bool = False
    theme: str = "auto"
    pace: str = "normal"
    muted: bool = False
    speech: bool = True
    scan: str = "off"
    playing: str = ""
    """The game that was on screen, which a launch goes back to."""
    setups: Mapping[str, Setup] = field(default_factory=dict)
    taught: tuple[str, ...] = ()
    """The games and special cards that have been shown."""
    bests: Mapping[str, int] = field(default_factory=dict)

    def record(self) -> Record:
        setups = {game: setup.record() for game, setup in self.setups.items()}
        return {"version": VERSION, **vars(self), "setups": setups}


def read_settings(record: Record, games: Mapping[str, Game[Any, Any]]) -> Settings:
    check_version(record, VERSION)
    setups, bests = get(record, "setups", dict), get(record, "bests", dict)
    if not setups.keys() <= games.keys():
        raise damaged("setups")
    return Settings(
        language=get_text(record, "language", 20),
        second_language=get_text(record, "second_language", 20),
        say_it_first=get(record, "say_it_first", bool),
        theme=get(record, "theme", str, THEMES),
        pace=get(record, "pace", str, PACES),
        muted=get(record, "muted", bool),
        speech=get(record, "speech", bool),
        scan=get(record, "scan", str, SCANS),
        playing=get(record, "playing", str, ("", *games)),
        setups={game: Setup.read(games[game], get(setups, game, dict)) for game in setups},
        taught=tuple(get_list(record, "taught", str)),
        bests={table: get(bests, table, int) for table in bests},
    )
