"""The small records as texts. Play never depends on them, and none is destroyed unread."""

from collections.abc import Callable
from typing import NamedTuple

from engine.i18n import _
from engine.records import Unreadable
from storage.backends import Clock, Local

ASIDE = "set-aside:"


class _Unsaved(NamedTuple):
    text: str | None
    in_place_of: str | None
    """What the device held instead. If another tab replaces that, its text counts."""


class Texts:
    """Reads and writes localStorage, and holds what it refuses until the page closes."""

    def __init__(self, local: Local, clock: Clock, tell: Callable[[str], None]) -> None:
        self._local = local
        self._clock = clock
        self._tell = tell
        self._unsaved: dict[str, _Unsaved] = {}
        self._stuck: dict[str, str] = {}
        """Texts that could not be read, and that there was no room to set aside."""
        self._reported: set[str] = set()
        self.is_read_only = False

    @property
    def is_failing(self) -> bool:
        return bool(self._unsaved)

    def all_keys(self) -> set[str]:
        return {*self._local.keys(), *self._unsaved}

    def get(self, key: str) -> str | None:
        stored = self._local.get(key)
        if key in self._unsaved:
            if self._unsaved[key].in_place_of == stored:
                return self._unsaved[key].text
            del self._unsaved[key]
        return stored if stored and stored != self._stuck.get(key) else None

    def set(self, key: str, text: str | None) -> None:
        """Store a text, or with None remove it. A write that works catches up on earlier ones."""
        if self._write(key, text):
            self.catch_up()
        else:
            self.hold(key, text)

    def hold(self, key: str, text: str | None) -> None:
        """Keep a text in memory, in place of what the device holds."""
        if not self.is_failing:
            self._tell(failure_message())
        self._unsaved[key] = _Unsaved(text, self._local.get(key))

    def catch_up(self) -> None:
        for key in list(self._unsaved):
            text = self.get(key)
            if key in self._unsaved:
                self._write(key, text)

    def may_overwrite(self, key: str) -> bool:
        """Whether a key is free of any text that could not be read, once that is set aside."""
        if key in self._stuck and self._stuck[key] == self._local.get(key):
            if not self.keep_aside(key, self._stuck[key]):
                return False
            self._local.remove(key)
            if key in self._unsaved:
                self._unsaved[key] = self._unsaved[key]._replace(in_place_of=None)
        self._stuck.pop(key, None)
        return True

    def set_aside(self, key: str, text: str) -> None:
        """Move a text that cannot be read out of the way. With no room, it stays where it is."""
        self._stuck[key] = text
        self.may_overwrite(key)

    def keep_aside(self, key: str, text: str) -> bool:
        """Store a copy of a text that cannot be read, and return whether there was room."""
        if text in self.aside(key).values():
            return True
        time = self._clock.now()
        while self._local.get(f"{ASIDE}{key}:{time}"):
            time += 1
        return not self.is_read_only and self._local.set(f"{ASIDE}{key}:{time}", text)

    def aside(self, key: str = "") -> dict[str, str]:
        """Return the texts that were set aside, by their keys: all of them, or one record's."""
        start = f"{ASIDE}{key}:" if key else ASIDE
        keys = sorted(each for each in self.all_keys() if each.startswith(start))
        return {each: text for each in keys if (text := self._local.get(each))}

    def report(self, title: str, error: Unreadable) -> None:
        """Tell a grown-up, once, that a record could not be read."""
        message = _("{title}: this could not be opened, and was set aside untouched. {reason}")
        if (message := message.format(title=_(title), reason=error)) not in self._reported:
            self._reported.add(message)
            self._tell(message)

    def is_writable(self) -> bool:
        works = self._local.set("check", "check")
        self._local.remove("check")
        return works and not self.is_failing

    def _write(self, key: str, text: str | None) -> bool:
        if self.is_read_only:
            return False
        if text is None:
            self._local.remove(key)
        elif not (self.may_overwrite(key) and self._local.set(key, text)):
            return False
        self._unsaved.pop(key, None)
        return True


def key_before_aside(key: str) -> str:
    """Return the key that a text had before it was set aside."""
    return key.removeprefix(ASIDE).rpartition(":")[0]


def failure_message() -> str:
    return _(
        "This browser’s storage is full or blocked. You can play on, but nothing new is kept "
        "once this page closes."
    )
