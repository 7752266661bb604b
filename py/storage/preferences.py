"""The settings in force, stored at every change."""

from dataclasses import replace
from typing import Any

from storage.settings import Settings
from storage.store import Store


class Preferences:
    """Keeps the settings at hand, as every sound and spoken line asks for them."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.current = Settings()

    def refresh(self) -> Settings:
        """Take in what another tab or a file has changed."""
        self.current = self._store.get(Settings)
        return self.current

    def change(self, **changes: Any) -> None:
        self._store.set(replace(self.refresh(), **changes))
        self.refresh()
