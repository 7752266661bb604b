"""Players' names in a grown-up's own voice. The format is in docs/developers/storage.md."""

from base64 import b64decode, b64encode
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.records import Record, check_version, damaged, get
from engine.seats import LONGEST_NAME, Seat
from storage.arrival import is_same_name
from storage.backends import Unavailable
from storage.store import Store
from ui.audio import recordings

VERSION = 1
SECONDS = 2
RATE = recordings.RATE // 2


class RecordedName(NamedTuple):
    """A child's recorded name. It belongs to the child, however their name is spelled."""

    sound: bytes = b""
    """A WAV from `compact`. It is empty once removed, so that an old file does not undo that."""

    def record(self) -> Record:
        return {"version": VERSION, "sound": b64encode(self.sound).decode()}


@dataclass(frozen=True)
class GuestNames:
    """The recorded names of guests, who are known only by what was typed for them."""

    sounds: Mapping[str, bytes] = field(default_factory=dict)

    def sound(self, name: str) -> bytes:
        return next((s for known, s in self.sounds.items() if is_same_name(known, name)), b"")

    def with_sound(self, name: str, sound: bytes) -> "GuestNames":
        others = {known: s for known, s in self.sounds.items() if not is_same_name(known, name)}
        return GuestNames(others | {name: sound} if sound else others)

    def joined(self, arriving: "GuestNames") -> "GuestNames":
        new = {name: sound for name, sound in arriving.sounds.items() if not self.sound(name)}
        return GuestNames({**self.sounds, **new})

    def record(self) -> Record:
        names = {name: b64encode(sound).decode() for name, sound in self.sounds.items()}
        return {"version": VERSION, "names": names}


async def sound_of(store: Store, seat: Seat) -> bytes:
    """Return the recorded name of whoever is in a seat, or nothing."""
    if not store.may_have_large_records:
        return b""
    with suppress(Unavailable):
        if seat.child:
            return (await store.fetch(RecordedName, seat.child)).sound
        if seat.name:
            return (await store.fetch(GuestNames)).sound(seat.name)
    return b""


async def keep_sound(store: Store, seat: Seat, sound: bytes) -> None:
    """Store a recorded name, or with no sound remove it. Raises `Unavailable`."""
    if seat.child:
        await store.put(RecordedName(sound), seat.child)
    else:
        await store.put((await store.fetch(GuestNames)).with_sound(seat.name, sound))


def compact(wav: bytes) -> bytes:
    """Return a recording at a telephone's quality and a quarter of the size, for small backups."""
    samples = memoryview(wav[recordings.HEADER.size :]).cast("h")[: recordings.RATE * SECONDS]
    pairs = zip(samples[::2], samples[1::2], strict=False)
    return recordings.small_wav(((first + second) // 2 for first, second in pairs), RATE)


def read_recorded_name(record: Record) -> RecordedName:
    check_version(record, VERSION)
    text = get(record, "sound", str)
    return RecordedName(_read_sound(text) if text else b"")


def read_guest_names(record: Record) -> GuestNames:
    check_version(record, VERSION)
    stored = get(record, "names", dict)
    if not all(0 < len(name) <= LONGEST_NAME for name in stored):
        raise damaged("names")
    return GuestNames({name: _read_sound(get(stored, name, str)) for name in stored})


def _read_sound(text: str) -> bytes:
    with suppress(ValueError):
        if recordings.is_small_wav(sound := b64decode(text, validate=True), RATE, SECONDS):
            return sound
    raise damaged("names")
