"""All that the device keeps, by kind and by owner."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, date, datetime
from functools import partial
from typing import Any

from engine.records import Record
from engine.seats import Seat
from storage.backends import HAS_RECORDS, RECORDS, Blocked, Device, storage_full
from storage.children import MOST, ROSTER, Child, Roster
from storage.kinds import DEVICE, AnyKind, Kind, Storable, T
from storage.large import LargeRecords
from storage.playing import PLAYING, Playing
from storage.slots import Slot
from storage.texts import Texts

KEPT_TABLE = "snapshot:table:"
"""The start of the keys that boot/stand-in.js writes."""


class Store:
    """The one way to stored records.

    A feature asks for a record by the class of its value, and names the child who owns it.
    """

    def __init__(
        self, kinds: Iterable[AnyKind], device: Device, tell: Callable[[str], None]
    ) -> None:
        """`tell` shows a grown-up a message about trouble with storage."""
        listed: list[AnyKind] = [ROSTER, PLAYING, *kinds]
        self.kinds = {kind.name: kind for kind in listed}
        self.device = device
        self.texts = Texts(device.local, device.clock, tell)
        self.large = LargeRecords(device.database, self.texts)
        self._by_type = {kind.type: kind for kind in self.kinds.values()}
        self._slots: dict[str, Slot[Any]] = {}
        in_tab = Texts(device.tab, device.clock, lambda _message: None)
        self._tab = Slot(in_tab, device.clock, PLAYING, PLAYING.key(DEVICE), lambda: True)
        self._newcomer: Child | None = None

    # Time

    def now(self) -> int:
        return self.device.clock.now()

    def today(self) -> date:
        local = self.now() // 1000 + self.device.clock.utc_offset()
        return datetime.fromtimestamp(local, UTC).date()

    # Children

    @property
    def roster(self) -> Roster:
        return self.get(Roster)

    @property
    def child(self) -> Child | None:
        """The child who plays in this tab, or None if that has to be asked.

        On a device with no children it is a newcomer, who joins the roster with the first thing
        that is stored for them.
        """
        roster, chosen = self.roster, self.playing.child
        if not roster.children:
            self._newcomer = self._newcomer or roster.new_child()
            return self._newcomer
        self._newcomer = None
        if not chosen and len(roster.children) == 1:
            return roster.children[0]
        return roster.find(chosen)

    @property
    def playing(self) -> Playing:
        return self._tab.current() or self.get(Playing)

    def note_playing(self, child: str, game: str = "") -> None:
        """Remember who plays in this tab, and which game is on the screen."""
        playing = Playing(child, game) if self.roster.find(child) else Playing()
        for slot in (self._tab, self.slot(Playing)):
            if (slot.current() or Playing()) != playing:
                slot.save(playing)

    def seated(self, seats: Sequence[Seat], child: str) -> tuple[Seat, ...]:
        """Return the seats of a child's set-up or game, as those in them look today."""
        host = self.find(child)
        return self.roster.seated(seats, host) if host else tuple(seats)

    def find(self, child: str) -> Child | None:
        is_newcomer = self._newcomer and self._newcomer.id == child and not self.roster.children
        return self._newcomer if is_newcomer else self.roster.find(child)

    def add_children(self, names: Iterable[str]) -> list[Child]:
        """Add a child for each name while there is room, and return them."""
        roster, added = self.roster, []
        for name in list(names)[: MOST - len(roster.children)]:
            added.append(roster.new_child().choosing({"name": name}, self.now()))
            roster = roster.with_children(added[-1:])
        self.slot(Roster).save(roster)
        return added

    def change_child(self, child: str, **choices: str) -> None:
        """Change a child's `name`, `avatar`, `colour` or `age`."""
        if self._admit(child) and (found := self.roster.find(child)):
            self.slot(Roster).save(self.roster.with_changed([found.choosing(choices, self.now())]))

    async def delete_child(self, child: str) -> None:
        """Delete a child with all their records. Raises `Unavailable`, and then none has gone."""
        mark = f"child:{child}:"
        with suppress(Blocked):
            keys = await self.device.database.keys(RECORDS)
            await self.device.database.write({(RECORDS, k): None for k in keys if mark in k})
        for key in self.texts.all_keys():
            # A table that is kept for the next launch may have anyone's name on it.
            if mark in key or key.startswith(KEPT_TABLE):
                self.texts.set(key, None)
        # The child goes last, so that an interruption leaves no record without an owner.
        self.slot(Roster).save(self.roster.without(child))
        if self.playing.child == child:
            self.note_playing("")

    # Small records

    def slot(self, of: type[T], owner: str = DEVICE) -> Slot[T]:
        return self.slot_of(self._by_type[of], owner)

    def slot_of(self, kind: Kind[T], owner: str) -> Slot[T]:
        if (key := kind.key(owner)) not in self._slots:
            has_owner = partial(self._admit, owner)
            self._slots[key] = Slot(self.texts, self.device.clock, kind, key, has_owner)
        return self._slots[key]

    def get(self, of: type[T], owner: str = DEVICE) -> T:
        """Return a record's value, or an empty one. It is shared, and must not be changed."""
        value = self.slot(of, owner).current()
        return of() if value is None else value

    def set(self, value: Storable, owner: str = DEVICE) -> None:
        if value != self.get(type(value), owner):
            self.slot(type(value), owner).save(value)

    @contextmanager
    def changing(self, of: type[T], owner: str = DEVICE) -> Iterator[T]:
        """Give a value to change in place, and store it afterwards."""
        value = self.slot(of, owner).load() or of()
        yield value
        self.set(value, owner)

    # Large records. These methods raise `Unavailable`.

    @property
    def may_have_large_records(self) -> bool:
        """False if the database has no photo or recording, so that play need not wait for it."""
        return self.texts.get(HAS_RECORDS) is not None

    async def fetch(self, of: type[T], owner: str = DEVICE) -> T:
        return (await self.fetch_each(of, [owner])).get(owner) or of()

    async def fetch_each(self, of: type[T], owners: Iterable[str]) -> dict[str, T]:
        kind = self._by_type[of]
        return {o: kind.read(record) for o, record in (await self.records(kind, owners)).items()}

    async def put(self, value: Storable, owner: str = DEVICE) -> None:
        kind = self._by_type[type(value)]
        before = (await self.records(kind, [owner])).get(owner)
        if not self._admit(owner):
            return
        if not kind.tables:
            self.texts.set(HAS_RECORDS, "true")
            if self.texts.is_failing:  # The owner may not be stored, and no record may lack one.
                raise storage_full()
        after = kind.join.stamped(kind.read, before, value.record(), self.now())
        await self.device.database.write(self.large.rows(kind, kind.key(owner), before, after))

    # Records of any kind

    def kinds_of(self, owner: str) -> list[AnyKind]:
        """Return the kinds that this owner can have in a file."""
        kinds = (kind for kind in self.kinds.values() if kind.travels)
        return [kind for kind in kinds if (kind.owner == "child") == bool(owner)]

    async def records(self, kind: AnyKind, owners: Iterable[str]) -> dict[str, Record]:
        """Return the records of one kind as they are stored, by owner."""
        if not kind.is_large:
            return {o: record for o in owners if (record := self.slot_of(kind, o).record())}
        keys = {kind.key(owner): owner for owner in owners}
        try:
            found = await self.large.read(kind, keys) if keys else {}
        except Blocked:
            return {}
        return {keys[key]: record for key, record in found.items()}

    def _admit(self, owner: str) -> bool:
        """Whether an owner is on this device, once a newcomer has been put on the roster."""
        if owner == DEVICE or any(child.id == owner for child in self.roster.children):
            return True
        if (child := self.find(owner)) is None or child.id != owner:
            return False
        self.slot(Roster).save(Roster((child,)))
        self.note_playing(owner)
        self._newcomer = None
        return True
