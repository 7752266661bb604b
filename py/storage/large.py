"""The large records, which are kept in the database."""

from collections.abc import Iterable
from functools import lru_cache

from engine.records import Record, Unreadable, dump, parse
from storage.backends import RECORDS, Database, Rows, storage_full
from storage.kinds import AnyKind
from storage.texts import Texts


class LargeRecords:
    """Reads large records, and works out the rows that a change to one needs.

    What cannot be read is reported and left where it is. Reading may raise `Unavailable`.
    """

    def __init__(self, database: Database, texts: Texts) -> None:
        self._database = database
        self._texts = texts
        self._unreadable: dict[str, str] = {}
        # Every change reads all the rows again, and nearly all of them are as they were.
        self._entry = lru_cache(maxsize=2000)(self._read_entry)

    async def read(self, kind: AnyKind, keys: Iterable[str]) -> dict[str, Record]:
        """Return the records of those keys that have one."""
        if kind.tables:
            return {key: record for key in keys if (record := await self._gather(kind))}
        records = {}
        for key, text in (await self._database.read(RECORDS, keys)).items():
            try:
                kind.read(record := parse(text))
                records[key] = record
                self._unreadable.pop(key, None)
            except Unreadable as error:
                self._unreadable[key] = text
                self._texts.report(kind.title, error)
        return records

    def rows(self, kind: AnyKind, key: str, before: Record | None, after: Record) -> Rows:
        """Return the rows to write, so that the record that was read as `before` is `after`."""
        if not kind.tables:
            if key in self._unreadable and not self._texts.keep_aside(key, self._unreadable[key]):
                raise storage_full()
            return {(RECORDS, key): dump(after)}
        old, new = (_spread(kind, record) for record in (before or {}, after))
        removed: Rows = dict.fromkeys(old.keys() - new.keys())
        return removed | {row: text for row, text in new.items() if old.get(row) != text}

    async def _gather(self, kind: AnyKind) -> Record | None:
        lists = {}
        for table in kind.tables:
            entries = (self._entry(kind, table, t) for t in await self._database.read_all(table))
            lists[table] = [entry for entry in entries if entry]
        return {"version": 1, **lists} if any(lists.values()) else None

    def _read_entry(self, kind: AnyKind, table: str, text: str) -> Record | None:
        try:
            alone = {"version": 1, **{each: [] for each in kind.tables}, table: [parse(text)]}
            entry: Record = parse(dump(kind.read(alone).record()))[table][0]
        except Unreadable as error:
            self._texts.report(kind.title, error)
            return None
        return entry


def _spread(kind: AnyKind, record: Record) -> dict[tuple[str, str], str]:
    entries = ((table, entry) for table in kind.tables for entry in record.get(table, ()))
    return {(table, entry["id"]): dump(entry) for table, entry in entries}
