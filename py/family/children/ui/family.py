"""Children with all that is theirs: in a backup, in a file of their own, and when deleted."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import asdict
from typing import Any, NamedTuple

from engine.i18n import _
from engine.records import Record, Unreadable, check_version, damaged, get, get_list
from family.children.recorded_names import Names, read_names, same_name
from family.children.roster import MOST, Child, new_id, read_child
from family.children.ui.children import Belonging, Children
from family.children.ui.names import RecordedNames
from storage.browser.preferences import Preferences
from storage.settings import Settings

VERSION = 1
CHILD_FORMAT = "piece-by-piece-child"


class _Arrival(NamedTuple):
    child: Child | None
    """None for the one child of a device that has no roster."""
    settings: Settings
    belongings: dict[str, Any]


class Family:
    def __init__(
        self,
        children: Children,
        preferences: Preferences,
        names: RecordedNames,
        belongings: Iterable[Belonging[Any]],
    ) -> None:
        self._children = children
        self._preferences = preferences
        self._names = names
        self._belongings = {belonging.name: belonging for belonging in belongings}

    def name_first_child(self) -> Child:
        """Give the device a roster if it has none. Its first child looks as they do in set-up."""
        if not self._children.refresh().children:
            seats = (
                s for setup in self._preferences.refresh().setups.values() for s in setup.seats
            )
            seat = next((seat for seat in seats if seat.is_person), None)
            look = (seat.avatar, seat.colour, seat.name) if seat else ("panda", "red", "")
            self._children.change(lambda roster: roster.with_child(Child(new_id(), *look)))
        return self._children.roster.children[0]

    def describe(self, child: str) -> list[str]:
        """What the child has, for a grown-up who is about to delete it."""
        held = self._held_by(child).items()
        things = [text for name, value in held if (text := self._belongings[name].describe(value))]
        return [*things, _("The recorded name")] if self._unshared_recording(child) else things

    def delete(self, child: str) -> None:
        # The child goes from the roster last, so an interruption leaves nothing without an owner.
        for belonging in self._belongings.values():
            self._children.slot(belonging, child).clear()
        if name := self._unshared_recording(child):
            self._names.remove(name)
        self._preferences.change_for(child, **Settings().personal)
        if not self._children.is_first(child):
            self._children.slot(self._preferences.belonging, child).clear()
        self._children.change(lambda roster: roster.without(child))
        self._preferences.refresh()

    # A backup

    async def export(self) -> Record:
        roster = self._children.refresh()
        return self._record(self._children.ids) | {
            "playing": self._children.playing,
            "first": roster.first,
        }

    async def check(self, record: Record) -> Callable[[], Awaitable[None]]:
        arrivals = self._read(record)
        playing, first = get(record, "playing", str), get(record, "first", str)

        async def add() -> None:
            # On a device with no roster, the backup's first child takes over what is here.
            for arrival in sorted(arrivals, key=lambda a: not (a.child and a.child.id == first)):
                self._add(arrival)
            self._children.choose(playing)
            self._preferences.refresh()

        return add

    # One child's file

    def child_file(self, child: str) -> Record:
        name = self._name_of(child)
        sound = self._names.all().sound(name)
        names = Names({name: sound} if sound else {})
        return {"format": CHILD_FORMAT, **self._record([child]), "names": names.record()}

    def read_child_file(self, record: Record) -> Callable[[], Child]:
        """Raise `Unreadable`, or return what will add the child to this device."""
        if record.get("format") != CHILD_FORMAT:
            raise Unreadable(_("It is not a child’s file from this app."))
        match self._read(record):
            case [_Arrival(Child() as child) as arrival]:
                pass
            case _:
                raise damaged("children")
        names = read_names(get(record, "names", dict)) if "names" in record else Names()

        def add() -> Child:
            if self._held_by("") or self._preferences.of("").setups:
                self.name_first_child()  # What is here already belongs to someone else.
            self._add(arrival)
            self._names.add(names)
            return child

        return add

    def _name_of(self, child: str) -> str:
        found = self._children.refresh().find(child)
        return found.name if found else ""

    def _unshared_recording(self, child: str) -> str:
        """The child's name, if it is recorded and no other child has it too."""
        name = self._name_of(child)
        bearers = [each for each in self._children.roster.children if same_name(each.name, name)]
        return name if len(bearers) == 1 and self._names.all().sound(name) else ""

    def _held_by(self, child: str) -> dict[str, Any]:
        slots = {name: self._children.slot(each, child) for name, each in self._belongings.items()}
        return {name: value for name, slot in slots.items() if (value := slot.peek()) is not None}

    def _record(self, ids: Iterable[str]) -> Record:
        def entry(child_id: str) -> Record:
            child = self._children.roster.find(child_id)
            return {
                "child": asdict(child) if child else {},
                "settings": Settings(**self._preferences.of(child_id).personal).record(),
                "belongings": {name: v.record() for name, v in self._held_by(child_id).items()},
            }

        return {"version": VERSION, "children": [entry(child) for child in ids]}

    def _read(self, record: Record) -> list[_Arrival]:
        check_version(record, VERSION)
        arrivals = [self._read_entry(entry) for entry in get_list(record, "children", dict)]
        here = {child.id for child in self._children.refresh().children}
        if len(here | {each.child.id for each in arrivals if each.child}) > MOST:
            raise Unreadable(_("A device has room for {count} children.").format(count=MOST))
        return arrivals

    def _read_entry(self, entry: Record) -> _Arrival:
        child, held = get(entry, "child", dict), get(entry, "belongings", dict)
        if not held.keys() <= self._belongings.keys():
            raise Unreadable(_("It comes from a newer version of this app."))
        return _Arrival(
            read_child(child) if child else None,
            self._preferences.belonging.read(get(entry, "settings", dict)),
            {name: self._belongings[name].read(get(held, name, dict)) for name in held},
        )

    def _add(self, arrival: _Arrival) -> None:
        if child := arrival.child:
            self._children.change(lambda roster: roster.with_child(child))
        owner = child.id if child else self._children.playing
        self._preferences.change_for(owner, **arrival.settings.personal)
        for name, incoming in arrival.belongings.items():
            belonging = self._belongings[name]
            slot = self._children.slot(belonging, owner)
            here = slot.peek()
            merged = (
                belonging.merge(here, incoming) if here is not None and belonging.merge else None
            )
            slot.save(merged or incoming.record())
