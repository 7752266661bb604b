"""Reads and writes the app's files, with one picture or sound in memory at a time."""

import json
from random import SystemRandom
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from engine.records import Record, decode, dump, parse
from storage.browser import blobs
from storage.scanner import Scanner, check_size
from ui.progress import Progress

_UTF_16 = {b"\xff\xfe": "utf-16le", b"\xfe\xff": "utf-16be"}


class Excerpt:
    """Stands in a file's list for the record of one picture or sound, which stays in a blob."""

    def __init__(self, blob: Any) -> None:
        self.blob = blob

    @classmethod
    def of(cls, record: Record) -> "Excerpt":
        return cls(blobs.make(dump(record).encode()))

    async def read(self) -> Record:
        return parse(decode(await blobs.read(self.blob)))


async def read(file: Any, progress: Progress) -> Record:
    """Read a file, leaving its pictures as excerpts. Raises `Unreadable`."""
    text, scanner = await _in_utf_8(file), Scanner()
    for start in progress.through(range(0, text.size, blobs.PIECE)):
        scanner.feed(await blobs.read(text.slice(start, start + blobs.PIECE)))
    return scanner.record(lambda start, end: Excerpt(text.slice(start, end)))


def write(record: Record) -> Any:
    """Return a record as a blob. Raises `Unreadable` if `read` would refuse it."""
    gap = f"{SystemRandom().getrandbits(128):032x}"
    fillings = []

    def leave_gap(excerpt: Excerpt) -> str:
        fillings.append(excerpt.blob)
        return gap

    outline = json.dumps(record, separators=(",", ":"), default=leave_gap)
    check_size(len(outline))
    parse(outline)
    first, *rest = outline.split(f'"{gap}"')
    return blobs.make(first, *(part for pair in zip(fillings, rest, strict=True) for part in pair))


async def _in_utf_8(file: Any) -> Any:
    """Return the file in UTF-8, as some Windows editors save UTF-16."""
    if not (encoding := _UTF_16.get(await blobs.read(file.slice(0, 2)))):
        return file
    characters = file.stream().pipeThrough(window.TextDecoderStream.new(encoding))
    try:
        utf_8 = characters.pipeThrough(window.TextEncoderStream.new())
        return await window.Response.new(utf_8).blob()
    except JsException:
        raise blobs.unreadable() from None
