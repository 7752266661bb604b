"""Turns version 1 of the settings, the names, a backup and a child's file into today's records.

In version 1 the settings also held the lock, bedtime and four things of a child's own, and a
recorded name belonged to a spelling. A device could have one child's things and no children.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from zlib import crc32

from engine.records import Record, Unreadable, check_version, damaged, dump, get, get_list
from engine.seats import PERSON, read_seat
from storage.arrival import is_same_name
from storage.children import Child, read_children
from storage.contents import BACKUP, Contents, Records, checked
from storage.kinds import DEVICE, AnyKind
from storage.settings import Settings

_ELSEWHERE = ("version", "playing", "setups", "taught", "stars", "bests", "bedtime", "lock")


def device_records(settings: Record) -> Records:
    """Return the device's share of the settings, without those that were never changed."""
    check_version(settings, 1)
    defaults = Settings().record()
    chosen = {n: v for n, v in settings.items() if n not in _ELSEWHERE and defaults.get(n) != v}
    records = {"settings": {"version": 2, **chosen}} if chosen else {}
    if settings.get("lock"):
        lock = get(settings, "lock", dict)
        hidden = ["workshop" if name == "toy" else name for name in get_list(lock, "hidden", str)]
        records["lock"] = {"version": 1, **lock, "is_on": True, "hidden": hidden}
    return records


def child_records(settings: Record) -> Records:
    """Return a child's share of the settings."""
    check_version(settings, 1)
    shares = {
        "setups": get(settings, "setups", dict) if settings.get("setups") else None,
        "lessons": settings.get("taught") and {"names": settings["taught"]},
        "stars": settings.get("stars") and {"names": settings["stars"]},
        "bests": settings.get("bests") and {"tries": settings["bests"]},
    }
    return {name: share | {"version": 1} for name, share in shares.items() if share}


def name_records(names: Record, children: Sequence[Child]) -> dict[str, Records]:
    """Give each recording to the children of that name, and keep the rest for guests."""
    check_version(names, 1)
    sounds = get(names, "names", dict)
    records: dict[str, Records] = {}
    guests = {}
    for name, sound in sounds.items():
        bearers = [child for child in children if is_same_name(child.name, name)]
        records |= {c.id: {"recorded-name": {"version": 1, "sound": sound}} for c in bearers}
        if not bearers:
            guests[name] = sound
    if guests:
        records[DEVICE] = {"guest-names": {"version": 1, "names": guests}}
    return records


def made_up_child(records: Records, salt: int = 0) -> Child:
    """Make an owner for one child's records, who looks like the first person in their games.

    The same records give the same id, so that a file which is opened twice is known again.
    """
    text = f"{salt} {dump(records)}".encode()
    child_id = f"{crc32(text):08x}{crc32(text[::-1]):08x}"[:12]
    for setup in (*records.get("setups", {}).values(), *records.values()):
        with suppress(Unreadable):
            for seat in map(
                read_seat, get_list(setup, "seats", dict) if type(setup) is dict else ()
            ):
                if seat.player == PERSON:
                    return Child(child_id, seat.avatar, seat.colour, seat.name)
    return Child(child_id, "panda", "red")


def read_contents(record: Record, kinds: Mapping[str, AnyKind]) -> Contents:
    """Read a backup or a child's file, and check every record in it."""
    if record["format"] == BACKUP:
        extras = get(record, "extras", dict) if "extras" in record else {}
        has_children = "children" in extras
        entries = _entries(get(extras, "children", dict)) if has_children else [_only_child(record)]
        device = device_records(get(record, "settings", dict))
        library = get(record, "keepsakes", dict).get("pick-a-part")
        if library and (
            type(library) is not dict or library.get("pictures") or library.get("decks")
        ):
            device["library"] = library
    else:
        extras, entries, device = record, _entries(record), {}
    is_anonymous = len(entries) == 1 and not entries[0][0]
    children: tuple[Child, ...]
    if is_anonymous:
        children = (made_up_child(entries[0][1]),) if entries[0][1] else ()
    else:
        children = read_children(child for child, _records in entries)
    records = {child.id: entry[1] for child, entry in zip(children, entries, strict=False)}
    records[DEVICE] = device
    if "names" in extras:
        for owner, recorded in name_records(get(extras, "names", dict), children).items():
            records[owner] |= recorded
    return checked(Contents(children, records, is_anonymous), kinds)


def _entries(family: Record) -> list[tuple[Record, Records]]:
    """Return each child with their records. The rest of a backup repeats one child's."""
    check_version(family, 1)
    return [
        (
            get(entry, "child", dict),
            get(entry, "belongings", dict) | child_records(get(entry, "settings", dict)),
        )
        for entry in get_list(family, "children", dict)
    ]


def _only_child(backup: Record) -> tuple[Record, Records]:
    records = child_records(get(backup, "settings", dict))
    for save in get_list(backup, "saves", dict):
        if (name := f"game:{get(save, 'game', str)}") in records:
            raise damaged("saves")
        records[name] = save
    keepsakes = get(backup, "keepsakes", dict)
    if "make-a-monster" in keepsakes:
        gallery = get(keepsakes, "make-a-monster", dict)
        if gallery != {"version": 1, "monsters": [], "deleted": []}:
            records["gallery"] = gallery
    return {}, records
