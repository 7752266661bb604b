"""The device's settings."""

from dataclasses import asdict, dataclass

from engine.records import Record, check_version, get, get_text
from engine.saves import PACES

VERSION = 2
THEMES = ("auto", "light", "dark")
SCANS = ("off", "slow", "quick")


@dataclass(frozen=True)
class Settings:
    language: str = ""
    """A language's code, or empty to follow the device."""
    second_language: str = ""
    say_it_first: bool = False
    waits_for_word: bool = False
    """Whether a small card is named only after a pause, in which the child can say it."""
    plays_back: bool = False
    """Whether what the child says in that pause is played back."""
    marks_tries: bool = False
    """Whether the table has a strip on which a grown-up marks how a word was said."""
    theme: str = "auto"
    pace: str = "normal"
    muted: bool = False
    speech: bool = True
    scan: str = "off"
    keep_low: bool = False
    """Whether only the lower part of a wall-sized screen is used."""
    practice_off: bool = False
    """Whether no notes are kept of what the children practise."""
    device_voice: bool = False
    """Whether the device's voice comes before our clips."""
    voice_over: str = ""
    """The code of the own words that are said in place of the language in use."""
    told_to_install: bool = False
    """Whether a grown-up has been told that Safari may clear a site that is not installed."""

    def record(self) -> Record:
        return {"version": VERSION, **asdict(self)}


def read_settings(record: Record) -> Settings:
    """Read the settings. A missing one takes its default, so a new one needs no new version."""
    check_version(record, VERSION)
    record = Settings().record() | record
    return Settings(
        language=get_text(record, "language", 20),
        second_language=get_text(record, "second_language", 20),
        voice_over=get_text(record, "voice_over", 20),
        say_it_first=get(record, "say_it_first", bool),
        waits_for_word=get(record, "waits_for_word", bool),
        plays_back=get(record, "plays_back", bool),
        marks_tries=get(record, "marks_tries", bool),
        theme=get(record, "theme", str, THEMES),
        pace=get(record, "pace", str, PACES),
        muted=get(record, "muted", bool),
        speech=get(record, "speech", bool),
        scan=get(record, "scan", str, SCANS),
        keep_low=get(record, "keep_low", bool),
        device_voice=get(record, "device_voice", bool),
        told_to_install=get(record, "told_to_install", bool),
        practice_off=get(record, "practice_off", bool),
    )
