"""Reads stored JSON without trusting it. Every stored format is checked with these."""

import json
import re
from collections.abc import Container
from typing import Any, TypeVar

from engine.i18n import _

T = TypeVar("T")
Record = dict[str, Any]

DEEPEST = 20

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]')
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}


class Unreadable(ValueError):
    """The error for stored data that is damaged or too new. Its message is fit to show."""


def decode(data: bytes) -> str:
    """Decode a file's text from UTF-8, or from the UTF-16 that some Windows editors save."""
    try:
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8")
    except UnicodeDecodeError:
        raise cut_short() from None


def parse(text: str) -> Record:
    text = text.removeprefix("\ufeff")
    if _is_too_deep(text):
        raise too_deep()
    try:
        record = json.loads(text)
    except (ValueError, MemoryError):
        record = None
    if not isinstance(record, dict):
        raise cut_short()
    return record


def _is_too_deep(text: str) -> bool:
    """Whether JSON text is nested too deeply. Parsing it would overflow the browser's stack."""
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += _STEPS.get(text[token.start()], 0)
        if not 0 <= depth <= DEEPEST:
            break
    return depth > DEEPEST


def dump(record: Record) -> str:
    return json.dumps(record, separators=(",", ":"))


def check_version(record: Record, newest: int) -> int:
    version = get(record, "version", int)
    if version > newest:
        raise too_new()
    if version < 1:
        raise damaged("version")
    return version


def too_new() -> Unreadable:
    return Unreadable(_("It comes from a newer version of this app."))


def cut_short() -> Unreadable:
    return Unreadable(_("It is cut short, or was not made by this app."))


def too_deep() -> Unreadable:
    return Unreadable(_("It is nested more than {depth} levels deep.").format(depth=DEEPEST))


def too_large(megabytes: int) -> Unreadable:
    return Unreadable(_("It is larger than {limit} MB.").format(limit=megabytes))


def damaged(name: str) -> Unreadable:
    return Unreadable(_("Its “{name}” entry is missing or damaged.").format(name=name[:40]))


def get(record: Record, name: str, kind: type[T], among: Container[T] | None = None) -> T:
    value = record.get(name)
    if type(value) is not kind or (among is not None and value not in among):
        raise damaged(name)
    return value


def get_list(record: Record, name: str, kind: type[T]) -> list[T]:
    values = get(record, name, list)
    if any(type(value) is not kind for value in values):
        raise damaged(name)
    return values


def get_text(record: Record, name: str, longest: int) -> str:
    text = get(record, name, str)
    if len(text) > longest:
        raise damaged(name)
    return text
