"""Chooses what goes into a backup, and into a child's file."""

from datetime import date

from pictures.own.library import Library, read_library
from storage.contents import Contents, gather
from storage.kinds import DEVICE
from storage.store import Store


async def backup(store: Store) -> Contents:
    return await gather(store, [DEVICE, *(child.id for child in store.roster.children)])


async def child_file(store: Store, child: str) -> Contents:
    """Collect a child's records, and the own pictures and decks that they name."""
    contents = await gather(store, [child, DEVICE])
    whole = contents.records.pop(DEVICE).get("library")
    library = read_library(whole) if whole else Library()
    contents.records[DEVICE] = {
        "library": library.part_for(contents.references(store.kinds)).record()
    }
    return contents


def backup_name(today: date, *, is_whole: bool) -> str:
    return f"piece-by-piece-{today.isoformat()}{'' if is_whole else '-incomplete'}.json"
