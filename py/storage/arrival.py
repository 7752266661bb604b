"""A file that is being brought in: whose its records are, what they will change, and doing it."""

import json
import unicodedata
from typing import NamedTuple

from engine.i18n import _
from engine.records import Record, Unreadable, dump
from storage import journal
from storage.children import MOST, ROSTER, Child, Roster
from storage.contents import Contents
from storage.kinds import DEVICE, AnyKind
from storage.store import Store

NEW, LEAVE_OUT = "new", "leave-out"
"""What can become of a child in a file, other than being one of this device's children."""


class Difference(NamedTuple):
    """One record in which the file differs from the device."""

    kind: AnyKind
    here: Record | None
    result: Record
    yields: bool
    """Whether the file's side would give another result."""

    @property
    def is_change(self) -> bool:
        return self.here is None or _meaning(self.kind, self.here) != _meaning(
            self.kind, self.result
        )


class Plan(NamedTuple):
    """All that a file will do. Its parts go by the ids in the file, or by `DEVICE`."""

    roster: Roster
    """The children of the device afterwards."""
    owners: dict[str, str]
    differences: dict[str, list[Difference]]


class Arrival:
    """A file's contents with a grown-up's answers. Nothing changes until `carry_out`."""

    def __init__(self, store: Store, contents: Contents) -> None:
        self._store = store
        self.contents = contents
        self.file_wins: set[str] = set()
        """The owners in the file whose side a grown-up has chosen, to undo a mishap."""
        self.whose: dict[str, str] = {}
        """For each child in the file: an id here, `NEW` or `LEAVE_OUT`. Others need asking."""
        roster = store.roster
        for child in contents.children:
            known = next(filter(None, map(roster.find, (child.id, *child.other_ids))), None)
            if known and known.id not in self.whose.values():
                self.whose[child.id] = known.id
        self._known = set(self.whose)
        for child in self.unanswered():
            if not (self.namesakes(child) or (contents.is_anonymous and roster.children)):
                self.whose[child.id] = NEW

    def is_known(self, child: Child) -> bool:
        """Whether a child in the file is beyond doubt one of this device's."""
        return child.id in self._known

    def unanswered(self) -> list[Child]:
        return [child for child in self.contents.children if child.id not in self.whose]

    def candidates(self, child: Child) -> list[Child]:
        """Return the children here whom this one could be."""
        taken = {here for arriving, here in self.whose.items() if arriving != child.id}
        return [each for each in self._store.roster.children if each.id not in taken]

    def namesakes(self, child: Child) -> list[Child]:
        candidates = self.candidates(child) if child.name else []
        return [each for each in candidates if is_same_name(each.name, child.name)]

    def match_by_name(self) -> None:
        """Take each child who needs asking, and has one namesake here, to be that child."""
        for child in self.unanswered():
            if len(namesakes := self.namesakes(child)) == 1:
                self.whose[child.id] = namesakes[0].id

    async def plan(self) -> Plan:
        """Work out what the answers so far lead to. Raises `Unreadable` if that cannot be done."""
        roster, owners = self._place_children()
        differences: dict[str, list[Difference]] = {arriving: [] for arriving in owners}
        for kind in sorted(self._store.kinds.values(), key=lambda kind: not kind.is_large):
            # Large records are read first, so that no small one can change during a wait.
            bringing = [each for each in owners if kind.name in self.contents.records.get(each, {})]
            stored = await self._store.records(kind, [owners[each] for each in bringing])
            for each in bringing:
                differences[each].append(self._join(kind, each, stored.get(owners[each])))
        return Plan(roster, owners, differences)

    async def carry_out(self) -> None:
        """Store it all. Raises `Unreadable`, and then nothing has changed."""
        assert not self.unanswered()
        store, plan, changes = self._store, await self.plan(), journal.Changes({}, {})
        if plan.roster != store.roster:
            changes.small[ROSTER.key(DEVICE)] = dump(plan.roster.record())
        for arriving, differences in plan.differences.items():
            for kind, here, result, _yields in differences:
                if result == here:
                    continue
                key = kind.key(plan.owners[arriving])
                if kind.is_large:
                    changes.large.update(store.large.rows(kind, key, here, result))
                else:
                    changes.small[key] = dump(result)
        await journal.commit(store, changes)

    def _place_children(self) -> tuple[Roster, dict[str, str]]:
        roster, owners = self._store.roster, {DEVICE: DEVICE}
        changed, newcomers = [], []
        for child in self.contents.children:
            answer = self.whose.get(child.id, LEAVE_OUT)
            if here := roster.find(child.id if answer == NEW else answer):
                owners[child.id], joined = here.id, here.joined(child)
                if child.id in self.file_wins and not self.contents.is_anonymous:
                    joined = joined.choosing(child.choices, self._store.now())
                changed.append(joined)
            elif answer != LEAVE_OUT:
                owners[child.id] = child.id
                newcomers.append(child)
        if len(roster.children) + len(newcomers) > MOST:
            raise Unreadable(_("A device has room for {count} children.").format(count=MOST))
        return roster.with_changed(changed).with_children(newcomers), owners

    def _join(self, kind: AnyKind, owner: str, here: Record | None) -> Difference:
        arriving = self.contents.records[owner][kind.name]
        if here is None or here == arriving:
            return Difference(kind, here, arriving, yields=False)
        joined = _as_stored(kind.join.joined(kind.read, here, arriving))
        put_back = _as_stored(kind.join.put_back(kind.read, joined, arriving, self._store.now()))
        yields = joined != put_back and _meaning(kind, joined) != _meaning(kind, put_back)
        return Difference(kind, here, put_back if owner in self.file_wins else joined, yields)


def is_same_name(one: str, other: str) -> bool:
    """Whether two names differ only in their capitals, or in how their accents are encoded."""
    first, second = (unicodedata.normalize("NFC", name).casefold() for name in (one, other))
    return first == second


def _as_stored(record: Record) -> Record:
    stored: Record = json.loads(dump(record))
    return stored


def _meaning(kind: AnyKind, record: Record) -> Record:
    """Return a record without what makes no difference to a player, such as a default."""
    meaning: Record = kind.read(record).record()
    return meaning
