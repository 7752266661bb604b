"""The recordings of own words. Each is a row in the database, and the same record in a file."""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence
from contextlib import suppress
from random import SystemRandom

from engine.records import Record, Unreadable, check_version, damaged, dump, get, parse
from storage.backends import RECORDS, Database
from storage.own_words import SOUND_ID
from ui.audio import recordings

VERSION = 1
RATE = 12_000
"""At a byte for each sample, 300 words of two seconds make a file of 9.6 MB."""


def new_record(samples: Sequence[int]) -> Record:
    sound = b64encode(recordings.small_wav(samples, RATE)).decode()
    return {"version": VERSION, "id": f"{SystemRandom().getrandbits(64):016x}", "sound": sound}


def read_sound(record: Record) -> bytes:
    """Check a recording's record, and return its WAV. Raises `Unreadable`."""
    check_version(record, VERSION)
    with suppress(ValueError):
        sound = b64decode(get(record, "sound", str), validate=True)
        is_named = SOUND_ID.fullmatch(get(record, "id", str))
        if is_named and recordings.is_small_wav(sound, RATE, recordings.SECONDS):
            return sound
    raise damaged("sounds")


class WordSounds:
    """Reads and writes the recordings. Every method but `sound` may raise `Unavailable`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def sound(self, sound_id: str) -> bytes:
        """Return a recording's WAV, or nothing if it cannot be had."""
        with suppress(Unreadable):
            for record in await self.records([sound_id]):
                return read_sound(record)
        return b""

    async def records(self, ids: Iterable[str]) -> list[Record]:
        """Return those of these recordings that are there, and whole."""
        records = []
        for text in (await self._database.read(RECORDS, map(_key, ids))).values():
            with suppress(Unreadable):
                read_sound(record := parse(text))
                records.append(record)
        return records

    async def add(self, records: Sequence[Record]) -> None:
        """Store recordings. One that is here stays, as the file that brings it may be refused."""
        here = {record["id"] for record in await self.records(each["id"] for each in records)}
        new = (record for record in records if record["id"] not in here)
        await self._database.write({(RECORDS, _key(each["id"])): dump(each) for each in new})

    async def erase(self, ids: Iterable[str]) -> None:
        await self._database.write({(RECORDS, _key(each)): None for each in ids})


def _key(sound_id: str) -> str:
    return f"sound:{sound_id}"
