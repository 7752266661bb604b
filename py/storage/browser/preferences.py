"""The settings in force, stored at every change."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from engine.game import Game
from engine.i18n import N_
from engine.records import Record
from engine.setup import Setup
from family.children.ui.children import Belonging, Children
from storage.browser.local import Slot
from storage.settings import PERSONAL, Settings, read_settings


class _Stored:
    """One settings record, read again only when it has changed."""

    def __init__(self, slot: Slot[Settings]) -> None:
        self._slot = slot
        self._settings = Settings()

    def read(self) -> Settings:
        if self._slot.changed_elsewhere():
            self._settings = self._slot.load() or self._settings
        return self._settings

    def change(self, changes: Mapping[str, Any]) -> None:
        if (changed := replace(self.read(), **changes)) != self._settings:
            self._settings = changed
            self._slot.save(changed.record())


class Preferences:
    """The device's settings, with the personal ones of the child who is playing.

    The first child's are in the device's own record.
    """

    def __init__(self, children: Children, games: Mapping[str, Game[Any, Any]]) -> None:
        self._children = children
        read = partial(read_settings, games=games)
        self.belonging = Belonging("settings", N_("Settings"), read, rejoin=_rejoined)
        self._records: dict[str, _Stored] = {}
        self.current = Settings()

    def refresh(self) -> Settings:
        """Take in another tab's changes, or a change of child."""
        self._children.refresh()
        self.current = self.of(self._children.playing)
        return self.current

    def read_afresh(self) -> None:
        """After stored changes have been taken back."""
        self._records.clear()
        self.refresh()

    def of(self, child: str) -> Settings:
        return replace(self._record("").read(), **self._record(child).read().personal)

    def change(self, **changes: Any) -> None:
        self.change_for(self._children.playing, **changes)

    def change_for(self, child: str, **changes: Any) -> None:
        personal = {name: changes.pop(name) for name in PERSONAL if name in changes}
        if personal:
            self._record(child).change(personal)
        if changes:
            self._record("").change(changes)
        self.refresh()

    def _record(self, child: str) -> _Stored:
        slot = self._children.slot(self.belonging, child)
        return self._records.setdefault(slot.name, _Stored(slot))

    def keep_setup(self, game: str, setup: Setup) -> None:
        self.change(setups={**self.refresh().setups, game: setup})

    def mark_taught(self, lesson: str) -> None:
        if lesson not in (taught := self.refresh().taught):
            self.change(taught=(*taught, lesson))


def _rejoined(present: Settings, returning: Settings) -> Record:
    """Settings that were set aside are the family's own. Newer ones only fill their gaps."""
    record, defaults = present.record(), Settings().record()
    for name, value in returning.record().items():
        if isinstance(value, dict) and isinstance(record.get(name), dict):
            record[name] = record[name] | value
        elif value != defaults.get(name):
            record[name] = value
    return record
