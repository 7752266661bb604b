"""Records apart from any device, and their files: a backup, a child, a deck or words."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from engine.i18n import _
from engine.records import Record, Unreadable, check_version, get, get_list, too_new
from storage.backends import Unavailable
from storage.children import Child, read_children
from storage.kinds import DEVICE, AnyKind
from storage.store import Store

BACKUP, CHILD, DECK = "piece-by-piece-backup", "piece-by-piece-child", "piece-by-piece-deck"
WORDS = "piece-by-piece-words"
VERSIONS = {BACKUP: 2, CHILD: 2, DECK: 1, WORDS: 1}

Records = dict[str, Record]
"""One owner's records, by the name of their kind."""


class Contents(NamedTuple):
    """Some children, and records by owner."""

    children: tuple[Child, ...]
    records: dict[str, Records]
    is_anonymous: bool = False
    """Whether its one child is made up, as it comes from a device that knew of no children."""
    is_whole: bool = True
    """False if the large records could not be read."""

    def references(self, kinds: Mapping[str, AnyKind]) -> set[str]:
        """Return the ids of the pictures and decks that the records name."""
        return {
            reference
            for records in self.records.values()
            for name, record in records.items()
            if (refers_to := kinds[name].refers_to)
            for reference in refers_to(kinds[name].read(record))
        }


async def gather(store: Store, owners: Iterable[str]) -> Contents:
    """Collect all that these owners have. One of them may be the device."""
    records: dict[str, Records] = {owner: {} for owner in owners}
    is_whole = True
    for kind in store.kinds.values():
        theirs = [owner for owner in records if kind in store.kinds_of(owner)]
        try:
            for owner, record in (await store.records(kind, theirs)).items():
                records[owner][kind.name] = record
        except Unavailable:
            is_whole = False
    children = tuple(child for child in store.roster.children if child.id in records)
    return Contents(children, records, is_whole=is_whole)


def file_record(file_format: str, contents: Contents, kinds: Mapping[str, AnyKind]) -> Record:
    """Lay out a file. Lists that have tables of their own are at its top, to be read singly."""
    record: Record = {"format": file_format, "version": VERSIONS[file_format]}
    device = dict(contents.records.get(DEVICE, {}))
    for kind in kinds.values():
        spread = device.pop(kind.name, {}) if kind.tables else {}
        record |= {table: spread.get(table, []) for table in kind.tables}
    if file_format == DECK:
        return record
    children = [
        each.record() | {"records": contents.records[each.id]} for each in contents.children
    ]
    return record | {"device": device, "children": children}


def version_of(record: Record) -> int:
    """Return the version of a file. Raises `Unreadable` if this release cannot open it."""
    if (file_format := str(record.get("format"))) not in VERSIONS:
        raise Unreadable(_("It is not a backup, a deck or words from this app."))
    return check_version(record, VERSIONS[file_format])


def read_contents(record: Record, kinds: Mapping[str, AnyKind]) -> Contents:
    """Read a file of today's layout, and check every record in it."""
    is_deck = record["format"] == DECK
    entries = [] if is_deck else get_list(record, "children", dict)
    children = read_children(entries)
    records = {
        c.id: get(entry, "records", dict) for c, entry in zip(children, entries, strict=True)
    }
    device = {} if is_deck else dict(get(record, "device", dict))
    for kind in kinds.values():
        if any(lists := [get(record, table, list) for table in kind.tables]):
            device[kind.name] = {"version": 1, **dict(zip(kind.tables, lists, strict=True))}
    return checked(Contents(children, records | {DEVICE: device}), kinds)


def checked(contents: Contents, kinds: Mapping[str, AnyKind]) -> Contents:
    for owner, records in contents.records.items():
        for name in records:
            kind = kinds.get(name)
            if not (kind and kind.travels and (kind.owner == "child") == bool(owner)):
                raise too_new()
            kind.read(get(records, name, dict))
    return contents
