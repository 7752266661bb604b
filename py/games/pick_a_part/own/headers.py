"""An image's size from its bytes, for programs that run without a browser.

The app does not use this module, as the browser sizes images. It stays because it was released.
"""

import re
import struct
from typing import NamedTuple

from engine import jpeg
from engine.image_files import (
    MEGABYTES,
    MEGAPIXELS,
    broken,
    check_pixels,
    kind_of,
    not_a_picture,
    undecodable,
)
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
    """Raises `Unreadable` for what is no picture, or has too many pixels to open safely."""
    kind = kind_of(data[:64])
    if kind == "svg":
        raise not_a_picture()
    try:
        width, height = _size(kind, data)
    except (struct.error, LookupError, ValueError):
        raise broken() from None
    if not width or not height:
        raise broken()
    check_pixels(width, height)
    return Header(kind, width, height)


def _size(kind: str, data: bytes) -> tuple[int, ...]:
    match kind:
        case "jpeg":
            return jpeg.size(data)
        case "png":
            return struct.unpack_from(">II", data, data.index(b"IHDR", 12, 64) + 4)
        case "gif":
            return struct.unpack_from("<HH", data, 6)
        case "bmp":  # a negative height means that the top row comes first
            return tuple(map(abs, struct.unpack_from("<HH" if data[14] == 12 else "<ii", data, 18)))
        case "webp":
            return _webp_size(data)
        case "tiff":
            return _tiff_size(data)
        case _:  # sizes are listed for the tiles and thumbnails too
            sizes = re.findall(rb"\0\0\0\x14ispe\0{4}(.{8})", data, re.DOTALL)
            return max((struct.unpack(">II", size) for size in sizes), key=lambda s: s[0] * s[1])


def _webp_size(data: bytes) -> tuple[int, ...]:
    match data[12:16]:
        case b"VP8X":
            return tuple(
                int.from_bytes(side, "little") + 1 for side in struct.unpack_from("3s3s", data, 24)
            )
        case b"VP8L":
            [bits] = struct.unpack_from("<I", data, 21)
            return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
        case _:
            return tuple(side & 0x3FFF for side in struct.unpack_from("<HH", data, 26))


def _tiff_size(data: bytes) -> tuple[int, ...]:
    order = "<" if data.startswith(b"II") else ">"
    [directory] = struct.unpack_from(f"{order}I", data, 4)
    [entries] = struct.unpack_from(f"{order}H", data, directory)
    tags = {}
    for entry in range(directory + 2, directory + 2 + 12 * entries, 12):
        tag, kind = struct.unpack_from(f"{order}HH", data, entry)
        [tags[tag]] = struct.unpack_from(order + ("H" if kind == 3 else "I"), data, entry + 8)
    return tags[256], tags[257]
