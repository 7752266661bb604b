"""Keeps the names that a grown-up has recorded."""

from collections.abc import Awaitable, Callable
from typing import Any

from pyscript import window
from pyscript.ffi import to_js

from engine.i18n import N_
from engine.records import Record
from family.children.recorded_names import Names, read_names
from storage.browser.local import Slot, Storage


class RecordedNames:
    def __init__(self, storage: Storage) -> None:
        self._slot = Slot(storage, "names", N_("Names"), read_names)
        self._names = Names()

    def all(self) -> Names:
        """They are first read when they are needed, and again if another tab has changed them."""
        if self._slot.changed_elsewhere():
            self._names = self._slot.load() or Names()
        return self._names

    def recording(self, name: str) -> Any:
        """A blob to play, or None."""
        sound = self.all().sound(name)
        return window.Blob.new(to_js([sound])) if sound else None

    def add(self, names: Names) -> None:
        self._keep(self.all().joined(names))

    def remove(self, name: str) -> None:
        self._keep(self.all().without(name))

    async def export(self) -> Record:
        return self.all().record()

    async def check(self, record: Record) -> Callable[[], Awaitable[None]]:
        """Reads the names of a backup, and returns what adds them."""
        names = read_names(record)

        async def add() -> None:
            self.add(names)

        return add

    def _keep(self, names: Names) -> None:
        if names != self._names:
            self._names = names
            self._slot.save(names.record())
