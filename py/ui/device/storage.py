"""Records in localStorage. Play never depends on it, and what cannot be read is never destroyed."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from js import Date, window
from pyodide.ffi import JsException

from engine.i18n import _
from engine.records import Record, Unreadable, dump, parse
from ui.page.notices import Notices

T = TypeVar("T")

PREFIX = "piece-by-piece:"
"""Other projects may share this origin."""
ASIDE = "set-aside:"
_REFUSED = (JsException, AttributeError)
"""Blocked storage throws in some browsers, and is null in others."""


class Storage:
    def __init__(self, notices: Notices) -> None:
        self.notices = notices
        self.unsaved: dict[str, str] = {}
        """What the browser would not take lives on here until the page closes."""

    @property
    def is_failing(self) -> bool:
        return bool(self.unsaved)

    def set_aside(self) -> dict[str, str]:
        """Every record that could not be read, by name."""
        try:
            keys = [window.localStorage.key(index) for index in range(window.localStorage.length)]
        except _REFUSED:
            return {}
        names = sorted(key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX + ASIDE))
        return {name: _get(name) or "" for name in names}

    def remove(self, name: str) -> None:
        self.unsaved.pop(name, None)
        with suppress(*_REFUSED):
            window.localStorage.removeItem(PREFIX + name)


class Slot(Generic[T]):
    """One stored record. `title` names it in a message, and is translated there."""

    def __init__(
        self, storage: Storage, name: str, title: str, read: Callable[[Record], T]
    ) -> None:
        self.name = name
        self._storage = storage
        self._title = title
        self._read = read
        self._seen: str | None = None
        self._must_not_overwrite = False

    def load(self) -> T | None:
        self._seen = _get(self.name)
        text = self._storage.unsaved.get(self.name, self._seen)
        if text is None:
            return None
        try:
            return self._read(parse(text))
        except Unreadable as error:
            self._set_aside(text, error)
            return None

    def peek(self) -> T | None:
        """Read it without counting that as having seen another tab's change."""
        return Slot(self._storage, self.name, self._title, self._read).load()

    def save(self, record: Record) -> None:
        text, storage = dump(record), self._storage
        if not self._must_not_overwrite and _set(self.name, text):
            self._seen = text
            storage.unsaved.pop(self.name, None)
        else:
            if not storage.is_failing:
                storage.notices.tell(failure_message())
            storage.unsaved[self.name] = text
            self._seen = _get(self.name)

    def clear(self) -> None:
        self._storage.remove(self.name)
        self._seen = None

    def changed_elsewhere(self) -> bool:
        """Whether another tab has written since this one last read or wrote."""
        return _get(self.name, if_refused=self._seen) != self._seen

    def _set_aside(self, text: str, error: Unreadable) -> None:
        self._must_not_overwrite = not _set(f"{ASIDE}{self.name}:{Date.now()}", text)
        if not self._must_not_overwrite:
            self.clear()
        self._storage.notices.tell(
            _("{title}: this could not be opened, and was set aside untouched. {reason}").format(
                title=_(self._title), reason=error
            )
        )


def failure_message() -> str:
    return _(
        "This browser’s storage is full or blocked. You can play on, but nothing new is kept "
        "once this page closes."
    )


def _get(name: str, if_refused: str | None = None) -> str | None:
    try:
        text = window.localStorage.getItem(PREFIX + name)
    except _REFUSED:
        return if_refused
    return text if isinstance(text, str) else None


def _set(name: str, text: str) -> bool:
    try:
        window.localStorage.setItem(PREFIX + name, text)
    except _REFUSED:
        return False
    return True
