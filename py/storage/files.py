"""Reads a backup, a child's file, a deck or own words, of any release."""

from collections.abc import Mapping

from engine.records import Record
from storage import version_1
from storage.contents import BACKUP, CHILD, Contents, read_contents, version_of
from storage.kinds import AnyKind


def read_file(record: Record, kinds: Mapping[str, AnyKind]) -> Contents:
    """Return a file's contents with every record checked. Raises `Unreadable`."""
    if version_of(record) == 1 and record["format"] in (BACKUP, CHILD):
        return version_1.read_contents(record, kinds)
    return read_contents(record, kinds)


def picture_holders(record: Record) -> list[Record]:
    """Return the parts of a file that have a list of pictures. Version 1 nested that list."""
    keepsakes = record.get("keepsakes")
    parts = (record, *(keepsakes.values() if isinstance(keepsakes, dict) else ()))
    return [p for p in parts if isinstance(p, dict) and isinstance(p.get("pictures"), list)]
