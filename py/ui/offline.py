"""Offline use and updates, through the service worker."""

from collections.abc import Callable


def start(on_change: Callable[[], None]) -> None:
    pass


def is_supported() -> bool:
    return False


def is_ready() -> bool:
    return False


def apply_update() -> None:
    pass
