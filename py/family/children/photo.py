"""A child's photo as a record."""

import re
from typing import NamedTuple

from engine.records import Record, check_version, damaged, get_text

VERSION = 1


class Photo(NamedTuple):
    image: str = ""
    """A square JPEG in base64. It is empty once removed, so that an old file does not undo that."""

    def record(self) -> Record:
        return {"version": VERSION, "image": self.image}


def read_photo(record: Record) -> Photo:
    check_version(record, VERSION)
    image = get_text(record, "image", 50_000)
    if not re.fullmatch("(/9j/[A-Za-z0-9+/=]+)?", image):  # It goes into a style rule.
        raise damaged("image")
    return Photo(image)
