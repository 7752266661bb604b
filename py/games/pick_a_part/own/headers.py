"""What kind of picture a file holds and how large it is, told from its bytes before decoding."""

import re
import struct
from collections.abc import Iterator
from typing import NamedTuple

from engine.i18n import _
from engine.records import Unreadable

MEGABYTES = 50
MEGAPIXELS = 120

_SIGNATURES = {
    "jpeg": rb"\xff\xd8\xff",
    "png": rb"\x89PNG\r\n\x1a\n",
    "gif": rb"GIF8[79]a",
    "webp": rb"RIFF....WEBP",
    "bmp": rb"BM.{13}\0\0\0",
    "tiff": rb"II\*\0|MM\0\*",
    "avif": rb"....ftyp(.{4}){0,6}avi[fs]",
    "heic": rb"....ftyp(hei[cxms]|hev[cx]|m[is]f1)",
}
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_SCAN = 0xDA
_JPEG_METADATA = {*range(0xE1, 0xEE), 0xEF, 0xFE}
"""Comments, and every application segment but the two that say how colours are coded."""
_JPEG_MARKER = re.compile(rb"\xff[^\xff\0]")


class Header(NamedTuple):
    kind: str
    width: int
    height: int


def kind_of(start: bytes) -> str:
    """From the first 64 bytes. A file's name and claimed type are often wrong."""
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, start, re.DOTALL):
            return kind
    raise Unreadable(_("It is not a picture. Choose a photo or a scan in JPEG, PNG or WebP."))


def read_header(data: bytes) -> Header:
    """Raises `Unreadable` for what is no picture, or has too many pixels to open safely."""
    kind = kind_of(data[:64])
    try:
        width, height = _size(kind, data)
    except (struct.error, LookupError, ValueError):
        width = height = 0
    if not width or not height:
        raise broken()
    if width * height > MEGAPIXELS * 1_000_000:
        problem = _("It has more than {limit} megapixels. Choose a smaller copy.")
        raise Unreadable(problem.format(limit=MEGAPIXELS))
    return Header(kind, width, height)


def broken() -> Unreadable:
    return Unreadable(_("The picture is damaged or cut short."))


def undecodable(kind: str) -> Unreadable:
    """Why a browser would turn down a picture whose header is sound."""
    if kind not in ("heic", "avif", "tiff"):
        return broken()
    advice = _(
        "This browser cannot show {format} pictures. Save it as a JPEG in your photo app, "
        "or take a screenshot of it, and choose that."
    )
    return Unreadable(advice.format(format=kind.upper()))


def without_metadata(jpeg: bytes) -> bytes:
    """The same pixels, with no EXIF, XMP or comment ahead of them."""
    kept = (jpeg[span] for marker, span in _segments(jpeg) if marker not in _JPEG_METADATA)
    return jpeg[:2] + b"".join(kept)


def _segments(jpeg: bytes) -> Iterator[tuple[int, slice]]:
    """Each marker and where its segment lies. The first scan stands for all that follows."""
    end = 2
    while found := _JPEG_MARKER.search(jpeg, end):
        start, marker = found.start(), found[0][1]
        length = int.from_bytes(jpeg[start + 2 : start + 4])
        end = len(jpeg) if marker == _JPEG_SCAN else start + 2 + length
        yield marker, slice(start, end)


def _size(kind: str, data: bytes) -> tuple[int, ...]:
    match kind:
        case "jpeg":
            frames = [span.start for marker, span in _segments(data) if marker in _JPEG_FRAMES]
            return struct.unpack_from(">HH", data, frames[0] + 5)[::-1]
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
