"""Puts the store in order at a launch. Nearly every launch finds nothing to do."""

from contextlib import suppress
from dataclasses import replace

from engine.records import Unreadable, dump, parse
from storage import journal
from storage.backends import Unavailable
from storage.children import MOST, Roster
from storage.kinds import name_and_owner
from storage.store import Store
from storage.texts import ASIDE, key_before_aside

_TODAYS = ("device:", "snapshot:")


async def open_store(store: Store) -> None:
    """Finish what was cut off, move what an older release stored, and bring back what can come."""
    keys = store.device.local.keys()
    if any(not _is_todays(key) for key in keys):
        await _finish_and_migrate(store)
    if any(key.startswith(ASIDE) for key in store.texts.all_keys()):
        for key, text in store.texts.aside().items():
            with suppress(Unreadable):
                await _bring_back(store, key, text)
    _give_strays_an_owner(store)


def _is_todays(key: str) -> bool:
    is_childs = key.startswith("child:") and not key.endswith((":settings", ":photo"))
    return is_childs or key.startswith(_TODAYS)


async def _finish_and_migrate(store: Store) -> None:
    from storage import migration

    if store.device.local.get(journal.JOURNAL) is None and not migration.old_keys(store):
        return
    try:
        await journal.finish(store)
    except Unavailable:  # There may be a journal, which nothing may get ahead of.
        store.texts.is_read_only = True
    await migration.migrate(store)


async def _bring_back(store: Store, aside_key: str, text: str) -> None:
    """Join a record that was set aside to what has been stored since, if it can be read now."""
    name, owner = name_and_owner(key_before_aside(aside_key)) or ("", "")
    if (kind := store.kinds.get(name)) is None or (owner and not store.roster.find(owner)):
        return
    kind.read(returning := parse(text))
    here = (await store.records(kind, [owner])).get(owner)
    if here and kind.is_in_use and kind.is_in_use(kind.read(here)):
        return
    if here and not kind.is_in_use:
        returning = kind.join.joined(kind.read, here, returning)
    changes, key = journal.Changes({aside_key: None}, {}), kind.key(owner)
    if kind.is_large:
        changes.large.update(store.large.rows(kind, key, here, returning))
    else:
        changes.small[key] = dump(returning)
    await journal.commit(store, changes)


def _give_strays_an_owner(store: Store) -> None:
    """Make a child for any records that have none, as after the roster was damaged."""
    roster = store.roster
    owners = {key.split(":")[1] for key in store.texts.all_keys() if key.startswith("child:")}
    strays = sorted(owners - {child.id for child in roster.children})
    for owner in strays[: MOST - len(roster.children)]:
        if name_and_owner(f"child:{owner}:any"):
            roster = roster.with_children([replace(roster.new_child(), id=owner)])
            store.slot(Roster).save(roster)
