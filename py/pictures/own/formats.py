"""Own pictures and decks as records: on the device, in a deck file and in a backup."""

import re
from base64 import b64decode, b64encode
from random import SystemRandom
from time import time
from typing import NamedTuple

from engine.records import Record, check_version, damaged, get, get_list, get_text
from pictures.cards import PARTS
from storage.joins import time_in
from ui.audio import recordings
from ui.device import jpeg
from ui.geometry import Box

VERSION = 1
LONGEST_NAME = 60
SIDE = 1024
"""The most pixels across a stored picture."""

_IMAGE_BYTES = 3_000_000
_STEPS = 1000
"""A box is stored in thousandths."""
_ID = re.compile("[a-z]+-[0-9a-f]{20}")
_FILE_NAME_WORD = re.compile(r'[^\s\0-\x1f\\/:*?"<>|.\ud800-\udfff]+')
"""Anything that every file system allows. `\\w` would drop the vowel signs of Hindi."""


class OwnPicture(NamedTuple):
    """A picture made from a photo: its names, and its parts' boxes.

    What it shows never changes, as an edit makes a new picture that replaces it.
    """

    id: str
    names: tuple[str, ...]
    """The name of the whole, then of each part."""
    boxes: tuple[Box, ...]
    replaces: tuple[str, ...] = ()
    """The ids it had before each edit."""
    retired: bool = False
    """Whether the picture was edited or deleted, and is kept only for a saved game."""

    def record(self) -> Record:
        parts = [
            {"name": name, "box": _thousandths(box)}
            for name, box in zip(self.names[1:], self.boxes, strict=True)
        ]
        return {
            "version": VERSION,
            "id": self.id,
            "title": self.names[0],
            "parts": parts,
            "replaces": list(self.replaces),
            "retired": self.retired,
        }


class Media(NamedTuple):
    """An own picture's image and recordings."""

    image: bytes
    """A square JPEG."""
    voices: tuple[bytes, ...]
    """A WAV for each name, or nothing."""

    def record(self) -> Record:
        spoken = [as_text(voice) for voice in self.voices]
        return {"version": VERSION, "image": as_text(self.image), "voices": spoken}


class Deck(NamedTuple):
    """A named set of own and built-in pictures."""

    id: str
    name: str
    pictures: tuple[str, ...] = ()
    """Ids of own pictures and names of built-in scenes."""
    changed: int = 0
    """When its name or its pictures were last chosen, or 0 if that is unknown."""

    def including(self, picture: str) -> "Deck":
        return self._replace(pictures=(*self.excluding(picture).pictures, picture))

    def excluding(self, picture: str) -> "Deck":
        return self._replace(pictures=tuple(each for each in self.pictures if each != picture))

    def record(self) -> Record:
        record = {
            "version": VERSION,
            "id": self.id,
            "name": self.name,
            "pictures": list(self.pictures),
        }
        return record | {"changed": self.changed} if self.changed else record


def new_id(kind: str) -> str:
    """Make an id that is unique across devices. Ids sort in order of age."""
    return f"{kind}-{int(time() * 1000):012x}{SystemRandom().getrandbits(32):08x}"


def as_text(data: bytes) -> str:
    return b64encode(data).decode()


def deck_file_name(deck: Deck) -> str:
    return ("-".join(_FILE_NAME_WORD.findall(deck.name)) or "pick-a-part") + ".deck.json"


def read_deck(record: Record) -> Deck:
    check_version(record, VERSION)
    pictures = tuple(dict.fromkeys(get_list(record, "pictures", str)))
    return Deck(_id(record), _name(record, "name"), pictures, time_in(record))


def read_picture(record: Record) -> OwnPicture:
    check_version(record, VERSION)
    parts = get_list(record, "parts", dict)
    if len(parts) != PARTS:
        raise damaged("parts")
    return OwnPicture(
        _id(record),
        (_name(record, "title"), *(_name(part, "name") for part in parts)),
        tuple(_box(part) for part in parts),
        tuple(get_list(record, "replaces", str)),
        get(record, "retired", bool),
    )


def without_media(entry: Record) -> Record:
    """Check all of a picture in a file, and return its record without the image and recordings."""
    picture = read_picture(entry)
    read_media(entry)
    return picture.record()


def read_media(record: Record) -> Media:
    spoken = tuple(_bytes(text, "voices") for text in get_list(record, "voices", str))
    if len(spoken) != 1 + PARTS or not all(recordings.is_voice(each) for each in spoken if each):
        raise damaged("voices")
    return Media(read_image(record), spoken)


def read_image(record: Record) -> bytes:
    """Read and check the image in a record.

    Only a small square JPEG gets through, so nothing in a file can run or load.
    """
    check_version(record, VERSION)
    image = _bytes(get_text(record, "image", _IMAGE_BYTES * 4 // 3), "image")
    width, height = jpeg.size(image)
    if not 0 < width == height <= SIDE or not image.endswith(jpeg.END):
        raise damaged("image")
    return jpeg.without_metadata(image)


def _bytes(text: str, name: str) -> bytes:
    try:
        return b64decode(text, validate=True)
    except ValueError:
        raise damaged(name) from None


def _id(record: Record) -> str:
    if not _ID.fullmatch(text := get(record, "id", str)):
        raise damaged("id")
    return text


def _name(record: Record, name: str) -> str:
    if not (text := get_text(record, name, LONGEST_NAME)).strip():
        raise damaged(name)
    return text


def _box(record: Record) -> Box:
    match numbers := get_list(record, "box", int):
        case [x, y, w, h] if 0 <= x < x + w <= _STEPS and 0 <= y < y + h <= _STEPS:
            return Box(*(number / _STEPS for number in numbers))
    raise damaged("box")


def _thousandths(box: Box) -> list[int]:
    """Return a box in whole thousandths, for storing.

    The edges are rounded, not the size, so that a box at the border stays inside.
    """
    start, end = box.start * _STEPS, (box.start + box.size) * _STEPS
    left, top = round(start.real), round(start.imag)
    return [left, top, round(end.real) - left, round(end.imag) - top]
