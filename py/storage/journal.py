"""Changes to many records that happen whole or not at all, even if the tab dies.

localStorage has no transactions, and the database has. So one transaction writes the large records
together with a journal of what the small ones are to become. That is the moment of the change. The
journal is then copied into localStorage: at once, or else by the next launch, which finds a mark.
"""

from contextlib import suppress
from typing import NamedTuple

from engine.records import dump, parse
from storage.backends import HAS_RECORDS, RECORDS, Blocked, Local, Rows, Unavailable, storage_full
from storage.children import ROSTER
from storage.kinds import DEVICE, name_and_owner
from storage.store import Store

JOURNAL = "journal"
"""The key of the journal in the database, and of the mark in localStorage."""
VERSION = 1

Entries = dict[str, tuple[str | None, str | None]]
"""For each key, its text before the change and after it. None stands for no text."""


class Changes(NamedTuple):
    small: dict[str, str | None]
    """Texts by key. None removes."""
    large: Rows


async def commit(store: Store, changes: Changes) -> None:
    """Make all the changes. Raises `Unavailable`, and then none has been made."""
    local, texts = store.device.local, store.texts
    if local.get(JOURNAL) is not None:
        await finish(store)
    texts.catch_up()
    if texts.is_failing or texts.is_read_only or not all(map(texts.may_overwrite, changes.small)):
        raise storage_full()
    entries = _entries(local, changes)
    growth = sum(_growth(key, *entry) for key, entry in entries.items())
    # The mark takes as much room as the change needs, which shows that there is that much.
    if not local.set(JOURNAL, "." * max(0, growth)):
        raise storage_full()
    try:
        await _write(store, entries, changes.large)
    except Unavailable:
        local.remove(JOURNAL)
        raise
    await _copy(store, entries)


async def commit_move(store: Store, changes: Changes) -> None:
    """Make changes that remove old keys, however full localStorage is.

    There may be no room for a mark, so the old keys serve as one: the caller must call `finish` at
    any launch that finds some. What does not fit stays in the journal, and is used from there.
    """
    entries = _entries(store.device.local, changes)
    await _write(store, entries, changes.large)
    await _copy(store, entries)


async def finish(store: Store) -> None:
    """Copy the rest of a journal that was cut off. Raises `Unavailable`."""
    found: dict[str, str] = {}
    with suppress(Blocked):
        found = await store.device.database.read(RECORDS, [JOURNAL])
    entries = parse(found[JOURNAL])["entries"] if found else {}
    await _copy(store, {key: (before, after) for key, (before, after) in entries.items()})


async def _write(store: Store, entries: Entries, large: Rows) -> None:
    journal = dump({"version": VERSION, "entries": entries})
    try:
        await store.device.database.write(large | {(RECORDS, JOURNAL): journal})
    except Blocked:
        if large:
            raise


async def _copy(store: Store, entries: Entries) -> None:
    local, unfit = store.device.local, False
    if local.get(JOURNAL):
        local.set(JOURNAL, "")
    for key in _in_order(entries):
        before, after = entries[key]
        # Any other text is this change already, or a later one.
        if local.get(key) != before or (after and _has_lost_its_owner(store, key, entries)):
            continue
        # A key is emptied now and removed at the end, as it may be serving as the mark.
        if not local.set(key, after or ""):
            store.texts.hold(key, after)
            unfit = True
    if unfit:
        return
    with suppress(Unavailable):
        with suppress(Blocked):
            await store.device.database.write({(RECORDS, JOURNAL): None})
        for key in (*entries, JOURNAL):
            if local.get(key) == "":
                local.remove(key)


def _in_order(entries: Entries) -> list[str]:
    """Put first what makes room, and then the roster, so that no record comes before its owner."""

    def rank(key: str) -> tuple[bool, bool, int]:
        growth = _growth(key, *entries[key])
        return growth > 0, key != ROSTER.key(DEVICE), growth

    return sorted(entries, key=rank)


def _has_lost_its_owner(store: Store, key: str, entries: Entries) -> bool:
    """Whether a record's child has been deleted since a journal that did not fit was written."""
    _name, owner = name_and_owner(key) or ("", DEVICE)
    before, _after = entries.get(ROSTER.key(DEVICE), ("", ""))
    is_roster_copied = store.texts.get(ROSTER.key(DEVICE)) != before
    return bool(owner) and is_roster_copied and not store.roster.find(owner)


def _entries(local: Local, changes: Changes) -> Entries:
    has_records = any(table == RECORDS for table, _key in changes.large)
    small = changes.small | ({HAS_RECORDS: "true"} if has_records else {})
    entries = {key: (local.get(key), text) for key, text in small.items()}
    return {key: (before, after) for key, (before, after) in entries.items() if before != after}


def _growth(key: str, before: str | None, after: str | None) -> int:
    """Return the characters that an entry adds. A new key also needs room for its prefix."""
    return len(after or "") - len(before or "") + (len(key) + 20 if before is None else 0)
