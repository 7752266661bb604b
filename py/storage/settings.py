"""What is remembered between games, and its stored format."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from engine.game import Game
from engine.records import Record, check_version, dump, get, get_list, get_text, parse
from engine.saves import PACES
from engine.setup import Setup
from family.bedtime.clock import Bedtime, read_bedtime
from family.lock.lock import Lock

VERSION = 1
THEMES = ("auto", "light", "dark")
SCANS = ("off", "slow", "quick")
PERSONAL = ("setups", "taught", "stars", "bests")
"""Every child has these settings of their own. The others belong to the device."""
_OPTIONAL: Record = {
    "stars": [],
    "bedtime": {},
    "lock": {},
    "device_voice": False,
    "practice_off": False,
}
"""These are left out of the record while they are empty or off."""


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
    stars: tuple[str, ...] = ()
    """What a child has found while exploring a toy, each under a name that the toy chose."""
    bedtime: Bedtime | None = None
    lock: Lock | None = None
    practice_off: bool = False
    """No notes are kept of what the children practise."""
    device_voice: bool = False
    """Whether the device's voice comes before our clips."""
    unknown: Mapping[str, Any] = field(default_factory=dict)
    """The keys, games and options that only another release knows. They are stored back whole."""

    @property
    def personal(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in PERSONAL}

    def shows(self, name: str) -> bool:
        """Whether a game or a toy is on offer."""
        return not self.lock or name not in self.lock.hidden

    def record(self) -> Record:
        known = {name: value for name, value in vars(self).items() if name != "unknown"}
        known["setups"] = _setups_record(self.setups)
        if self.bedtime:
            known["bedtime"] = self.bedtime.record()
        if self.lock:
            known["lock"] = {"hidden": self.lock.hidden, "setups": _setups_record(self.lock.setups)}
        stored = {name: value for name, value in known.items() if value or name not in _OPTIONAL}
        return _merged({"version": VERSION, **stored}, self.unknown)


def read_settings(record: Record, games: Mapping[str, Game[Any, Any]]) -> Settings:
    """A missing key takes its default, so a new setting needs no new version."""
    check_version(record, VERSION)
    defaults: Record = parse(dump(Settings().record())) | _OPTIONAL
    unknown = {name: value for name, value in record.items() if name not in defaults}
    record = defaults | record
    setups, unknown_setups = _read_setups(get(record, "setups", dict), games)
    if unknown_setups:
        unknown["setups"] = unknown_setups
    bests, bedtime, lock = (get(record, name, dict) for name in ("bests", "bedtime", "lock"))
    return Settings(
        language=get_text(record, "language", 20),
        second_language=get_text(record, "second_language", 20),
        say_it_first=get(record, "say_it_first", bool),
        theme=get(record, "theme", str, THEMES),
        pace=get(record, "pace", str, PACES),
        muted=get(record, "muted", bool),
        speech=get(record, "speech", bool),
        scan=get(record, "scan", str, SCANS),
        playing=get(record, "playing", str),
        setups=setups,
        taught=tuple(get_list(record, "taught", str)),
        stars=tuple(get_list(record, "stars", str)),
        bests={table: get(bests, table, int) for table in bests},
        bedtime=read_bedtime(bedtime) if bedtime else None,
        lock=_read_lock(lock, games) if lock else None,
        device_voice=get(record, "device_voice", bool),
        practice_off=get(record, "practice_off", bool),
        unknown=unknown,
    )


def _setups_record(setups: Mapping[str, Setup]) -> Record:
    return {game: setup.record() for game, setup in setups.items()}


def _read_lock(record: Record, games: Mapping[str, Game[Any, Any]]) -> Lock:
    setups, _unknown = _read_setups(get(record, "setups", dict), games)
    # Version 1 calls the workshop "toy".
    hidden = ("workshop" if name == "toy" else name for name in get_list(record, "hidden", str))
    return Lock(tuple(hidden), setups)


def _read_setups(
    stored: Record, games: Mapping[str, Game[Any, Any]]
) -> tuple[dict[str, Setup], Record]:
    """The set-ups that this release can use, and what is left over."""
    setups, unknown = {}, {}
    for name in stored:
        setup = get(stored, name, dict)
        if name not in games:
            unknown[name] = setup
            continue
        options = get(setup, "options", dict)
        ours = {option.name for option in fields(games[name].options)}
        known = {option: value for option, value in options.items() if option in ours}
        setups[name] = Setup.read(games[name], setup | {"options": known})
        if others := {option: value for option, value in options.items() if option not in ours}:
            unknown[name] = {"options": others}
    return setups, unknown


def _merged(record: Record, additions: Mapping[str, Any]) -> Record:
    merged = dict(record)
    for name, value in additions.items():
        merged[name] = _merged(record[name], value) if name in record else value
    return merged
