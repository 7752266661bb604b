"""A device in memory, which can run out of room, and whose tab can die at any write."""

import json
from copy import deepcopy
from math import inf

from app.files import packing
from app.records import all_kinds
from engine.records import dump
from games import GAMES
from storage.arrival import Arrival
from storage.backends import Device, storage_full
from storage.contents import BACKUP, CHILD, file_record
from storage.files import read_file
from storage.opening import open_store
from storage.store import Store
from tests.samples import SAMPLES

KINDS = all_kinds(GAMES)
EVENING = 1_893_520_800_000
"""The first of January 2030, at six in the evening in Greenwich."""


class Died(BaseException):
    """The tab was killed, just before a write."""


def run(work):
    """Runs a coroutine, which on this device never has to wait."""
    try:
        work.send(None)
    except StopIteration as finished:
        return finished.value
    raise AssertionError("The coroutine is waiting.")


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_text("utf-8"))


class Fuse:
    def __init__(self):
        self.writes_left = inf

    def burn(self):
        self.writes_left -= 1
        if self.writes_left < 0:
            raise Died


class Local:
    def __init__(self, fuse):
        self.texts, self.capacity, self._fuse = {}, inf, fuse

    @property
    def size(self):
        return sum(len(key) + len(text) for key, text in self.texts.items())

    def keys(self):
        return list(self.texts)

    def get(self, key):
        return self.texts.get(key)

    def set(self, key, text):
        self._fuse.burn()
        growth = len(text) - len(self.texts[key]) if key in self.texts else len(key + text)
        if fits := growth <= 0 or self.size + growth <= self.capacity:
            self.texts[key] = text
        return fits

    def remove(self, key):
        self._fuse.burn()
        self.texts.pop(key, None)


class Database:
    def __init__(self, fuse):
        self.rows, self.is_full, self.is_unreadable, self._fuse = {}, False, False, fuse

    def _table(self, name):
        if self.is_unreadable:
            raise storage_full()
        return {key: text for (table, key), text in sorted(self.rows.items()) if table == name}

    async def keys(self, table):
        return set(self._table(table))

    async def read(self, table, keys):
        rows = self._table(table)
        return {key: rows[key] for key in keys if key in rows}

    async def read_all(self, table):
        return list(self._table(table).values())

    async def write(self, rows):
        self._fuse.burn()
        if self.is_full and any(rows.values()):
            raise storage_full()
        self.rows = {row: text for row, text in (self.rows | rows).items() if text is not None}


class Clock:
    def __init__(self):
        self.time, self.offset = EVENING, 0

    def now(self):
        return self.time

    def utc_offset(self):
        return self.offset


class MemoryDevice:
    def __init__(self, clock=None):
        self.fuse, self.clock, self.told = Fuse(), clock or Clock(), []
        self.local, self.database = Local(self.fuse), Database(self.fuse)

    def launch(self, tab=None):
        """Opens a new tab, or with another store's `device.tab` reloads that one."""
        device = Device(self.local, tab or Local(Fuse()), self.database, self.clock)
        store = Store(KINDS, device, self.told.append)
        run(open_store(store))
        return store

    def leave_room(self, characters):
        self.local.capacity = self.local.size + characters

    def copy(self):
        """Returns a device that holds the same, with room to spare and no fuse burning."""
        twin = MemoryDevice(deepcopy(self.clock))
        twin.local.texts, twin.database.rows = dict(self.local.texts), dict(self.database.rows)
        return twin

    def lasting(self):
        """Returns all that the next launch will find."""
        (twin := self.copy()).launch()
        twin.local.texts.pop("device:playing", None)
        return twin.local.texts, twin.database.rows


def backup(store):
    return dump(file_record(BACKUP, run(packing.backup(store)), store.kinds))


def child_file(store, child):
    return dump(file_record(CHILD, run(packing.child_file(store, child)), store.kinds))


def arrival(store, file):
    return Arrival(
        store, read_file(json.loads(file if type(file) is str else dump(file)), store.kinds)
    )


def bring_in(store, file):
    run(arrival(store, file).carry_out())
