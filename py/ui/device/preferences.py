"""The settings in force, stored at every change."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from engine.game import Game
from engine.i18n import N_
from engine.settings import Settings, read_settings
from ui.device.storage import Slot

_slot: Slot[Settings]
_settings = Settings()


def load(games: Mapping[str, Game[Any, Any]]) -> None:
    global _slot, _settings
    _slot = Slot("settings", N_("Settings"), lambda record: read_settings(record, games))
    _settings = _slot.load() or Settings()


def current() -> Settings:
    return _settings


def refresh() -> Settings:
    """Take over what another tab has changed."""
    global _settings
    if _slot.changed_elsewhere():
        _settings = _slot.load() or _settings
    return _settings


def change(**changes: Any) -> None:
    global _settings
    changed = replace(refresh(), **changes)
    if changed != _settings:
        _settings = changed
        _slot.save(changed.record())


def mark_taught(lesson: str) -> None:
    if lesson not in (taught := refresh().taught):
        change(taught=(*taught, lesson))
