"""One small record of one owner, read and written at once."""

import json
from collections.abc import Callable
from typing import Generic

from engine.records import Record, Unreadable, dump, parse
from storage.backends import Clock
from storage.kinds import Kind, T
from storage.texts import Texts


class Slot(Generic[T]):
    """The place of one record. It is empty if the record is missing or cannot be read."""

    def __init__(
        self, texts: Texts, clock: Clock, kind: Kind[T], key: str, has_owner: Callable[[], bool]
    ) -> None:
        """`has_owner` is asked before each write, as another tab may have deleted the child."""
        self._texts = texts
        self._clock = clock
        self._kind = kind
        self._key = key
        self._has_owner = has_owner
        self._seen: str | None = None
        self._checked: tuple[str, Record] | None = None
        self._shared: tuple[str | None, T | None] = None, None

    def load(self) -> T | None:
        """Read a value to change and save. This tab has then seen all earlier changes."""
        value = self.peek()
        self._seen = self._texts.get(self._key)
        return value

    def peek(self) -> T | None:
        """Read a value, without counting that as having seen another tab's change."""
        if (text := self._texts.get(self._key)) is None:
            return None
        try:
            record = parse(text)
            value = self._kind.read(record)
        except Unreadable as error:
            self._texts.set_aside(self._key, text)
            self._texts.report(self._kind.title, error)
            return None
        self._checked = text, record
        return value

    def current(self) -> T | None:
        """Return a shared value, which is read again only when its text has changed."""
        if (text := self._texts.get(self._key)) != self._shared[0]:
            self._shared = text, self.peek()
        return self._shared[1]

    def record(self) -> Record | None:
        """Return the record as it is stored, with the times of its changes."""
        if self._checked and self._checked[0] == self._texts.get(self._key):
            return self._checked[1]
        return self._checked[1] if self.peek() is not None and self._checked else None

    def save(self, value: T) -> None:
        if self._has_owner():
            kind, now = self._kind, self._clock.now()
            record = kind.join.stamped(kind.read, self.record(), value.record(), now)
            self._seen = dump(record)
            self._checked = self._seen, json.loads(self._seen)
            self._texts.set(self._key, self._seen)

    def clear(self) -> None:
        self._seen = None
        self._texts.set(self._key, None)

    def changed_elsewhere(self) -> bool:
        """Whether another tab, or a file, has changed it since this tab last loaded or saved it."""
        return self._texts.get(self._key) != self._seen
