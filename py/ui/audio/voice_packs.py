"""The format of a voice pack: all the clips of one language in one file.

A pack is the length of its index in eight digits, the index as JSON, and then the clips, which are
MP3 files laid end to end in the order of the index.
"""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from engine.records import damaged

VERSION = 1
DIGITS = 8


class Entry(NamedTuple):
    """Where one clip lies in a pack."""

    start: int
    end: int
    notes: Mapping[str, Any]
    """How the clip was made and checked. Only the voice tool reads them."""


def write(clips: Mapping[str, tuple[bytes, Mapping[str, Any]]]) -> bytes:
    """Make a pack from each text's sound and notes."""
    listed = [[text, len(sound), notes] for text, (sound, notes) in clips.items()]
    index = json.dumps({"version": VERSION, "clips": listed}, ensure_ascii=False).encode()
    return b"%0*d" % (DIGITS, len(index)) + index + b"".join(sound for sound, _ in clips.values())


def index_end(start: bytes) -> int:
    """How much of a pack `read_index` needs, going by the pack's first `DIGITS` bytes."""
    if not start[:DIGITS].isdigit():
        raise damaged("voice pack")
    return DIGITS + int(start[:DIGITS])


def read_index(start: bytes, size: int) -> dict[str, Entry]:
    """Where each text's clip lies in a pack of this size that starts with these bytes."""
    position, entries = index_end(start), {}
    try:
        index = json.loads(start[DIGITS:position])
        for text, length, notes in index["clips"]:
            entries[text] = Entry(position, position + length, notes)
            position += length
        is_whole = index["version"] == VERSION and position == size
    except (ValueError, TypeError, KeyError):
        is_whole = False
    if not is_whole:
        raise damaged("voice pack")
    return entries
