"""Pictures that are still in the editor, as they are stored at every change."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.records import Record, check_version, damaged, get, get_list
from pictures.cards import PARTS
from ui.geometry import Box

VERSION = 1


class Edits(NamedTuple):
    """What has been done to one photo, or to one stored picture, so far."""

    names: tuple[str, ...]
    voices: tuple[str, ...]
    """In base64."""
    marks: Mapping[int, Box]
    turns: int

    def record(self) -> Record:
        marks = [[float(card), *map(float, box)] for card, box in self.marks.items()]
        return {**self._asdict(), "marks": marks}


@dataclass(frozen=True)
class Unfinished:
    edits: Mapping[str, Edits] = field(default_factory=dict)
    """By the id of the photo in `UnfinishedPhotos`, or of the picture that is being edited."""

    def record(self) -> Record:
        return {"version": VERSION, "edits": {key: e.record() for key, e in self.edits.items()}}


@dataclass(frozen=True)
class UnfinishedPhotos:
    """The photos themselves, which are kept apart so that each is written only once."""

    images: Mapping[str, str] = field(default_factory=dict)
    """Square JPEGs in base64."""

    def record(self) -> Record:
        return {"version": VERSION, "images": dict(self.images)}


def read_unfinished(record: Record) -> Unfinished:
    check_version(record, VERSION)
    edits = get(record, "edits", dict)
    return Unfinished({key: _read_edits(get(edits, key, dict)) for key in edits})


def read_unfinished_photos(record: Record) -> UnfinishedPhotos:
    check_version(record, VERSION)
    images = get(record, "images", dict)
    return UnfinishedPhotos({key: get(images, key, str) for key in images})


def _read_edits(record: Record) -> Edits:
    names, voices = (tuple(get_list(record, name, str)) for name in ("names", "voices"))
    rows = get_list(record, "marks", list)
    if not all(list(map(type, row)) == [float] * 5 for row in rows):
        raise damaged("marks")
    marks = {int(card): Box(*box) for card, *box in rows}
    if 0 not in marks or not len(names) == len(voices) == 1 + PARTS:
        raise damaged("edits")
    return Edits(names, voices, marks, get(record, "turns", int, range(4)))
