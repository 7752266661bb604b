"""Players' names in a grown-up's own voice. The format is in docs/developers/storage.md."""

import struct
import unicodedata
from base64 import b64decode, b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.records import Record, check_version, damaged, get
from engine.seats import LONGEST_NAME
from ui.audio import recordings

VERSION = 1
SECONDS = 2
RATE = recordings.RATE // 2

_HEADER = struct.Struct("<4sI8sIHHIIHH4sI")
_MU_LAW = 7


@dataclass(frozen=True)
class Names:
    sounds: Mapping[str, bytes] = field(default_factory=dict)
    """For each name as it was typed, a WAV from `compact`."""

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


def compact(wav: bytes) -> bytes:
    """A recording at a telephone's quality and a quarter of the size.

    The names of a whole class must fit into localStorage beside its games and galleries.
    """
    samples = memoryview(wav[_HEADER.size :]).cast("h")[: recordings.RATE * SECONDS]
    pairs = zip(samples[::2], samples[1::2], strict=False)
    sound = bytes(_mu_law((first + second) // 2) for first, second in pairs)
    return _header(len(sound)) + sound


def _mu_law(sample: int) -> int:
    """Sixteen bits in eight, as in ITU-T G.711: a sign, an exponent and a mantissa, inverted."""
    size = min(abs(sample) + 0x84, 0x7FFF)
    exponent = size.bit_length() - 8
    mantissa = (size >> (exponent + 3)) & 0x0F
    return ~((0x80 if sample < 0 else 0) | exponent << 4 | mantissa) & 0xFF


def _header(length: int) -> bytes:
    return _HEADER.pack(
        b"RIFF", 36 + length, b"WAVEfmt ", 16, _MU_LAW, 1, RATE, RATE, 1, 8, b"data", length
    )


def _is_compact(sound: bytes) -> bool:
    length = len(sound) - _HEADER.size
    return 0 < length <= RATE * SECONDS and sound.startswith(_header(length))


def read_names(record: Record) -> Names:
    check_version(record, VERSION)
    stored = get(record, "names", dict)
    try:
        sounds = {name: b64decode(get(stored, name, str), validate=True) for name in stored}
    except ValueError:
        raise damaged("names") from None
    for name, sound in sounds.items():
        if not (0 < len(name) <= LONGEST_NAME and _is_compact(sound)):
            raise damaged("names")
    return Names(sounds)
