"""The size of a stored picture. The other names were released here, and now live in `engine`."""

from typing import NamedTuple

from engine import jpeg
from engine.image_files import MEGABYTES, MEGAPIXELS, broken, check_pixels, kind_of, undecodable
from engine.jpeg import without_metadata

__all__ = [
    "MEGABYTES",
    "MEGAPIXELS",
    "Header",
    "broken",
    "kind_of",
    "read_header",
    "undecodable",
    "without_metadata",
]


class Header(NamedTuple):
    kind: str
    width: int
    height: int


def read_header(data: bytes) -> Header:
    """Raises `Unreadable` for all but a JPEG. The browser sizes the other kinds."""
    header = Header(kind_of(data), *jpeg.size(data))
    if not header.width or not header.height:
        raise broken()
    check_pixels(header.width, header.height)
    return header
