"""Records in localStorage. Play never depends on it, and what cannot be read is never destroyed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Generic, TypeVar

from pyodide.ffi import JsException
from pyscript import window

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
        self.undone = 0
        """How many times changes have been taken back, which outdates all that was read."""

    @property
    def is_failing(self) -> bool:
        return bool(self.unsaved)

    def set_aside(self, slot: str = "") -> dict[str, str]:
        """The records that could not be read, by name: all of them, or those of one slot."""
        start = f"{PREFIX}{ASIDE}{slot}:" if slot else PREFIX + ASIDE
        return _starting_with(start)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Put every record back as it was if the block fails."""
        before, unsaved = _starting_with(PREFIX), dict(self.unsaved)
        try:
            yield
        except Exception:
            changed = {name for name, _text in _starting_with(PREFIX).items() ^ before.items()}
            for name in changed:  # All go first, so that there is room for what comes back.
                self.remove(name)
            for name in changed & before.keys():
                _set(name, before[name])
            self.unsaved = unsaved
            self.undone += 1
            raise

    def is_writable(self) -> bool:
        works = _set("check", "check") and _get("check") == "check"
        self.remove("check")
        return works and not self.is_failing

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
        self._seen_undone = storage.undone
        self._must_not_overwrite = False

    def load(self) -> T | None:
        self._seen, self._seen_undone = _get(self.name), self._storage.undone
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
            self._seen, self._seen_undone = text, storage.undone
            storage.unsaved.pop(self.name, None)
        else:
            if not storage.is_failing:
                storage.notices.tell(failure_message())
            storage.unsaved[self.name] = text
            self._seen = _get(self.name)

    def clear(self) -> None:
        self._storage.remove(self.name)
        self._seen = None

    def bring_back(self, rejoin: Callable[[T, T], Record | None] | None = None) -> None:
        """Try again what was set aside, which this release may be new enough to read.

        If the slot has been used since, `rejoin` gets the present value and the returning one. It
        gives the record to keep, or None to leave the returning one aside until the next launch.
        """
        for name, text in self._storage.set_aside(self.name).items():
            try:
                returning = self._read(parse(text))
            except Unreadable:
                continue
            present = self.peek()
            if present is None and _get(self.name) is not None:
                return  # What is there cannot be read, and there was no room to set it aside.
            record = parse(text) if present is None else rejoin and rejoin(present, returning)
            if record and _set(self.name, dump(record)):
                self._storage.remove(name)

    def changed_elsewhere(self) -> bool:
        """Whether another tab has written since this one last read or wrote."""
        is_outdated = self._seen_undone != self._storage.undone
        return is_outdated or _get(self.name, if_refused=self._seen) != self._seen

    def _set_aside(self, text: str, error: Unreadable) -> None:
        self._must_not_overwrite = not _set(f"{ASIDE}{self.name}:{window.Date.now()}", text)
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


def _starting_with(start: str) -> dict[str, str]:
    try:
        keys = list(window.Object.keys(window.localStorage))
    except _REFUSED:
        return {}
    names = sorted(key.removeprefix(PREFIX) for key in keys if key.startswith(start))
    return {name: _get(name) or "" for name in names}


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
