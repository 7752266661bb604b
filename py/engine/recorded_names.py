"""Players' names in a grown-up's own voice. The format is in docs/storage.md."""

import unicodedata
from base64 import b64decode, b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.recordings import is_voice
from engine.records import Record, check_version, damaged, get
from engine.seats import LONGEST_NAME

VERSION = 1


@dataclass(frozen=True)
class Names:
    sounds: Mapping[str, bytes] = field(default_factory=dict)
    """A WAV for each name, as it was typed."""

    def sound(self, name: str) -> bytes | None:
        found = (sound for known, sound in self.sounds.items() if same_name(known, name))
        return next(found, None)

    def without(self, name: str) -> "Names":
        return Names({known: s for known, s in self.sounds.items() if not same_name(known, name)})

    def joined(self, newer: "Names") -> "Names":
        kept = {name: sound for name, sound in self.sounds.items() if not newer.sound(name)}
        return Names({**kept, **newer.sounds})

    def record(self) -> Record:
        names = {name: b64encode(sound).decode() for name, sound in self.sounds.items()}
        return {"version": VERSION, "names": names}


def same_name(one: str, other: str) -> bool:
    """A name that is typed again need not have the same capitals."""
    first, second = (unicodedata.normalize("NFC", name).casefold() for name in (one, other))
    return first == second


def read_names(record: Record) -> Names:
    check_version(record, VERSION)
    stored = get(record, "names", dict)
    try:
        sounds = {name: b64decode(get(stored, name, str), validate=True) for name in stored}
    except ValueError:
        raise damaged("names") from None
    for name, sound in sounds.items():
        if not (0 < len(name) <= LONGEST_NAME and is_voice(sound)):
            raise damaged("names")
    return Names(sounds)
