"""The settings in force, stored at every change."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from engine.game import Game
from engine.i18n import N_
from engine.settings import Settings, read_settings
from engine.setup import Setup
from ui.device.storage import Slot, Storage


class Preferences:
    def __init__(self, storage: Storage, games: Mapping[str, Game[Any, Any]]) -> None:
        self._slot = Slot(
            storage, "settings", N_("Settings"), lambda record: read_settings(record, games)
        )
        self.current = Settings()

    def refresh(self) -> Settings:
        """Read what is stored, if it is new to this tab."""
        if self._slot.changed_elsewhere():
            self.current = self._slot.load() or self.current
        return self.current

    def change(self, **changes: Any) -> None:
        changed = replace(self.refresh(), **changes)
        if changed != self.current:
            self.current = changed
            self._slot.save(changed.record())

    def keep_setup(self, game: str, setup: Setup) -> None:
        self.change(setups={**self.refresh().setups, game: setup})

    def mark_taught(self, lesson: str) -> None:
        if lesson not in (taught := self.refresh().taught):
            self.change(taught=(*taught, lesson))
