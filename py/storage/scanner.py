"""Reads one of our files piece by piece, keeping all of it but the pictures and the sounds.

A recording in the list `sounds` is passed over just as a picture is.
"""

import re
from collections.abc import Callable

from engine.records import (
    DEEPEST,
    Record,
    cut_short,
    decode,
    parse,
    too_deep,
    too_large,
)
from storage.files import picture_holders

MEGABYTES = 20
"""The most that a file may hold besides its pictures, of which there may be any number."""

_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]++|\\.)*+(")?|[][{}]', re.DOTALL)
_BEGINNING = re.compile(rb"(\xef\xbb\xbf)?\s*(\{|$)")
_PASSED_OVER = (b'"pictures"', b'"sounds"')


class Scanner:
    """A scanner is fed a UTF-8 file in pieces of any size, and then gives the file's record."""

    def __init__(self) -> None:
        self._kept = bytearray()
        self._unread = b""
        """A string that the last piece ended in."""
        self._position = 0
        """Where in the file `_unread` starts."""
        self._names: list[bytes] = []
        """The name of each object or list that is open."""
        self._last_string = b""
        self._picture: tuple[int, int] | None = None
        """The start and the depth of the picture that is being passed over."""
        self._spans: list[tuple[int, int]] = []

    def feed(self, piece: bytes) -> None:
        data, kept_to = self._unread + piece, 0
        end = len(data)
        for token in _STRING_OR_BRACKET.finditer(data):
            at = token.start()
            sign = data[at : at + 1]
            if sign == b'"' and not token[1]:
                end = at
                break
            if sign == b'"':
                self._last_string = data[at : min(token.end(), at + 20)]
            elif sign in b"]}":
                if self._close(self._position + at + 1):
                    kept_to = at + 1
            elif self._open(sign, self._position + at):
                self._kept += data[kept_to:at] + b'{"span":%d}' % len(self._spans)
        if not self._picture:
            self._kept += data[kept_to:end]
        self._unread, self._position = data[end:], self._position + end
        if len(self._kept) > 3 and not _BEGINNING.match(self._kept):
            raise cut_short()
        check_size(len(self._kept) + len(self._unread))
        if self._picture:
            check_size(self._position - self._picture[0])

    def record(self, excerpt: Callable[[int, int], object]) -> Record:
        """The file's record. `excerpt` makes a stand-in for each picture from its start and end."""
        if self._unread or self._names:
            raise cut_short()
        record = parse(decode(bytes(self._kept)))
        for holder in picture_holders(record):
            holder["pictures"] = [self._stand_in(each, excerpt) for each in holder["pictures"]]
        if isinstance(sounds := record.get("sounds"), list):
            record["sounds"] = [self._stand_in(each, excerpt) for each in sounds]
        return record

    def _stand_in(self, item: object, excerpt: Callable[[int, int], object]) -> object:
        match item:
            case {"span": int(number)} if 0 <= number < len(self._spans):
                return excerpt(*self._spans[number])
        return item

    def _open(self, bracket: bytes, position: int) -> bool:
        """Whether this starts a picture."""
        match self._names:
            case [_, name] | [_, b'"keepsakes"', _, name] if name in _PASSED_OVER:
                starts_picture = bracket == b"{" and not self._picture
            case _:
                starts_picture = False
        if starts_picture:
            self._picture = position, len(self._names)
        self._names.append(self._last_string)
        self._last_string = b""
        if len(self._names) > DEEPEST:
            raise too_deep()
        return starts_picture

    def _close(self, end: int) -> bool:
        """Whether this ends a picture."""
        if not self._names:
            raise cut_short()
        self._names.pop()
        if not self._picture or self._picture[1] != len(self._names):
            return False
        self._spans.append((self._picture[0], end))
        self._picture = None
        return True


def check_size(size: int) -> None:
    """Refuse a picture, or the rest of a file, that is too large to hold in memory."""
    if size > MEGABYTES * 1_000_000:
        raise too_large(MEGABYTES)
