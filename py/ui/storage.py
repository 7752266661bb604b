"""Records in localStorage. Play never depends on it, and what cannot be read is never destroyed."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from js import Date, window
from pyodide.ffi import JsException

from engine.i18n import _
from engine.records import Record, Unreadable, dump, parse
from ui import notices

T = TypeVar("T")

PREFIX = "piece-by-piece:"
"""Other projects may share this origin."""
ASIDE = "set-aside:"

_unsaved: dict[str, str] = {}
"""What the browser would not take lives on here until the page closes."""
_warned = False


class Slot(Generic[T]):
    """One stored record. `title` names it in a message, and is translated there."""

    def __init__(self, name: str, title: str, read: Callable[[Record], T]) -> None:
        self.name = name
        self._title = title
        self._read = read
        self._seen: str | None = None
        self._must_not_overwrite = False

    def load(self) -> T | None:
        self._seen = _get(self.name)
        text = _unsaved.get(self.name, self._seen)
        if text is None:
            return None
        try:
            return self._read(parse(text))
        except Unreadable as error:
            self._set_aside(text, error)
            return None

    def save(self, record: Record) -> None:
        text = dump(record)
        if not self._must_not_overwrite and _set(self.name, text):
            self._seen = text
            _unsaved.pop(self.name, None)
        else:
            _unsaved[self.name] = text
            _warn()

    def changed_elsewhere(self) -> bool:
        """Whether another tab has written since this one last read or wrote."""
        return _get(self.name) != self._seen

    def _set_aside(self, text: str, error: Unreadable) -> None:
        if _set(f"{ASIDE}{self.name}:{Date.now()}", text):
            remove(self.name)
            self._seen = None
        else:
            self._must_not_overwrite = True
        notices.tell(
            _("{title}: this could not be opened, and was set aside untouched. {reason}").format(
                title=_(self._title), reason=error
            )
        )


def is_failing() -> bool:
    return bool(_unsaved)


def failure_message() -> str:
    return _(
        "This browser’s storage is full or blocked. You can play on, but nothing new is kept "
        "once this page closes."
    )


def set_aside() -> dict[str, str]:
    """Every record that could not be read, by name."""
    try:
        keys = [window.localStorage.key(index) for index in range(window.localStorage.length)]
    except (JsException, AttributeError):
        return {}
    names = sorted(key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX + ASIDE))
    return {name: _get(name) or "" for name in names}


def remove(name: str) -> None:
    with suppress(JsException, AttributeError):
        window.localStorage.removeItem(PREFIX + name)


def _get(name: str) -> str | None:
    try:
        text = window.localStorage.getItem(PREFIX + name)
    except (
        JsException,
        AttributeError,
    ):  # blocked storage throws in some browsers, is null in some
        return None
    return text if isinstance(text, str) else None


def _set(name: str, text: str) -> bool:
    try:
        window.localStorage.setItem(PREFIX + name, text)
    except (JsException, AttributeError):
        return False
    return True


def _warn() -> None:
    global _warned
    if not _warned:
        _warned = True
        notices.tell(failure_message())
