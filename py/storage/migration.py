"""Moves what a device stored under the keys of version 1 to today's keys, whole or not at all.

There, the first child's records had no prefix, and photos and recordings were in localStorage.
"""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from engine.i18n import N_
from engine.records import Record, Unreadable, check_version, damaged, dump, get, get_list, parse
from storage import journal, version_1
from storage.backends import Unavailable
from storage.children import ROSTER, Child, Roster, read_children
from storage.contents import Records
from storage.joins import CHANGED, LaterWins, LaterWinsEach
from storage.kinds import DEVICE, key_of, name_and_owner
from storage.playing import Playing
from storage.store import Store
from storage.texts import ASIDE, key_before_aside

V = TypeVar("V")

_UNPREFIXED = "gallery|stickers|playroom|practice|photo|(earlier-)?game:[^:]+"
_OLD_KEY = re.compile(
    rf"({ASIDE})?(children|names|settings|{_UNPREFIXED}|child:\w+:settings)(?(1):\d+)"
    r"|child:\w+:photo"
)
_UNREADABLE = f"{ASIDE}version-1:"
_HOUR = 3_600_000


def old_keys(store: Store) -> list[str]:
    return sorted(filter(_OLD_KEY.fullmatch, store.device.local.keys()))


async def migrate(store: Store) -> None:
    """Move the old records. If the database will not take them, use them from memory for now."""
    local = store.device.local
    texts = {key: text for key in old_keys(store) if (text := store.texts.get(key))}
    if not texts:
        # A journal that is unread, or did not fit, still needs the emptied keys as its mark.
        if not (store.texts.is_read_only or store.texts.is_failing):
            for key in old_keys(store):
                local.remove(key)
        return
    move = _Move(store, texts)
    # A journal that is unread, or did not fit, must not be written over.
    if not (store.texts.is_read_only or store.texts.is_failing):
        with suppress(Unavailable):
            await move.add_large_records()
            await journal.commit_move(store, move.changes)
            return
    store.texts.is_read_only = True
    for key, text in move.changes.small.items():
        store.texts.hold(key, text)


class _Move:
    """Works out the changes, from the texts under the old keys."""

    def __init__(self, store: Store, texts: dict[str, str]) -> None:
        self._store = store
        self._texts = texts
        self._now = store.now()
        self._large: dict[tuple[str, str], Record] = {}
        self._small: dict[str, Record] = {}
        self.changes = journal.Changes(dict.fromkeys(texts), {})

        rosters = self._read("children", N_("Children"), _read_roster)
        children, first, chosen = rosters[0] if rosters else ((), "", "")
        settings = self._read("settings", N_("Settings"), self._read_settings)
        if not first and (heir := self._heir(settings, children)):
            children, first = (*children, heir), heir.id
        times = dict.fromkeys(("avatar", "colour", "name"), -self._now)
        roster = store.roster.joined(Roster(tuple(replace(c, changed=times) for c in children)))
        if roster.children:
            self.changes.small[ROSTER.key(DEVICE)] = dump(roster.record())

        for record in settings:
            self._add(DEVICE, self._device_records(record))
            self._add(first, version_1.child_records(record) if first else {})
            playing = Playing(chosen or first, str(record.get("playing", "")))
            self._add(DEVICE, {"playing": playing.record()})
        for child in roster.children:
            for record in self._read(f"child:{child.id}:settings", "", self._read_settings):
                self._add(child.id, version_1.child_records(record))
        for names in self._read("names", N_("Names"), self._read_names):
            for owner, records in version_1.name_records(names, roster.children).items():
                self._add(owner, records)
        self._move_the_rest(first)
        self._date_what_stays(children)
        self.changes.small.update({key: dump(record) for key, record in self._small.items()})

    async def add_large_records(self) -> None:
        for (name, owner), record in self._large.items():
            kind = self._store.kinds[name]
            if not await self._store.records(kind, [owner]):
                self.changes.large.update(
                    self._store.large.rows(kind, kind.key(owner), None, record)
                )

    def _heir(self, settings: list[Record], children: Iterable[Child]) -> Child | None:
        """Make the child who gets the records without a prefix, if there is a need for one."""
        held: Records = {}
        for key, text in self._texts.items():
            if re.fullmatch(_UNPREFIXED, key_before_aside(key) if key.startswith(ASIDE) else key):
                held[key] = {}
                with suppress(Unreadable):
                    held[key] = parse(text)
        # Once there are children, settings alone are what an older tab wrote as it closed.
        if not (children or self._store.roster.children):
            for record in settings:
                held |= version_1.child_records(record)
        # Two tabs that start together must agree on the id, and two devices must not.
        return version_1.made_up_child(held, self._now // _HOUR) if held else None

    def _read(self, key: str, title: str, read: Callable[[Record], V]) -> list[V]:
        """Read a record and any copies of it that were set aside. What fails stays aside."""
        values = []
        aside = [each for each in self._texts if each.startswith(f"{ASIDE}{key}:")]
        for each in [key, *aside] if key in self._texts else aside:
            text = self._texts.pop(each)
            try:
                values.append(read(parse(text)))
            except Unreadable as error:
                self._leave_aside(each, text)
                if each == key:
                    self._store.texts.report(title or N_("Settings"), error)
        return values

    def _read_settings(self, settings: Record) -> Record:
        self._check(self._device_records(settings) | version_1.child_records(settings))
        return settings

    def _read_names(self, names: Record) -> Record:
        self._check(version_1.name_records(names, ()).get(DEVICE, {}))
        return names

    def _check(self, records: Records) -> None:
        for name, record in records.items():
            self._store.kinds[name].read(record)

    def _device_records(self, settings: Record) -> Records:
        records = version_1.device_records(settings)
        if settings.get("bedtime"):
            bedtime = get(settings, "bedtime", dict)
            morning = get(bedtime, "morning", int) + self._store.device.clock.utc_offset()
            records["bedtime"] = bedtime | {"version": 1, "morning": morning, "seen": 0}
        return records

    def _move_the_rest(self, first: str) -> None:
        """Move the records whose format is as it was."""
        for key, text in self._texts.items():
            was_aside = key.startswith(ASIDE)
            place = key_before_aside(key) if was_aside else key
            name, owner = name_and_owner(place) or (place, first)
            if not owner or name not in self._store.kinds:
                self._leave_aside(key, text)
                continue
            time = key.rpartition(":")[2] if was_aside else self._now
            aside = f"{ASIDE}{key_of(name, owner)}:{time}"
            if was_aside:
                self.changes.small[aside] = text
                continue
            try:
                self._check({name: parse(text)})
                self._add(owner, {name: parse(text)})
            except Unreadable as error:
                self.changes.small[aside] = text
                self._store.texts.report(self._store.kinds[name].title, error)

    def _date_what_stays(self, children: Iterable[Child]) -> None:
        """Give a time to the choices of those children whose keys are as they were."""
        for child in children:
            for kind in self._store.kinds_of(child.id):
                key = kind.key(child.id)
                if (
                    isinstance(kind.join, LaterWins)
                    and not kind.is_large
                    and key not in self._small
                ):
                    record = self._store.slot_of(kind, child.id).record()
                    if record and CHANGED not in record:
                        self._small[key] = record | {CHANGED: -self._now}

    def _leave_aside(self, key: str, text: str) -> None:
        name = key.removeprefix(ASIDE) if key.startswith(ASIDE) else f"{key}:{self._now}"
        self.changes.small[_UNREADABLE + name] = text

    def _add(self, owner: str, records: Records) -> None:
        for name, record in records.items():
            kind, key = self._store.kinds[name], key_of(name, owner)
            if isinstance(kind.join, LaterWins):
                record = record | {CHANGED: -self._now}
            elif isinstance(kind.join, LaterWinsEach):
                record = record | {CHANGED: dict.fromkeys(record.keys() - {"version"}, -self._now)}
            if kind.is_large:
                self._large.setdefault((name, owner), record)
            elif here := self._small.get(key) or self._store.slot_of(kind, owner).record():
                self._small[key] = kind.join.joined(kind.read, here, record)
            else:
                self._small[key] = record


def _read_roster(record: Record) -> tuple[tuple[Child, ...], str, str]:
    """Return the children, the id of the first, and that of the one who was chosen last."""
    check_version(record, 1)
    children = read_children(get_list(record, "children", dict))
    first, chosen = get(record, "first", str), get(record, "playing", str)
    if not {first, chosen} <= {"", *(child.id for child in children)}:
        raise damaged("first")
    return children, first, chosen
