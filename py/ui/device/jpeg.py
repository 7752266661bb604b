"""The little that we read of a JPEG ourselves, without decoding it."""

import re
from collections.abc import Iterator

START, END = b"\xff\xd8\xff", b"\xff\xd9"

_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_SCAN = 0xDA
_METADATA = {*range(0xE1, 0xEE), 0xEF, 0xFE}
"""Comments, and every application segment but the two that say how colours are coded."""
_MARKER = re.compile(rb"\xff[^\xff\0]")


def size(jpeg: bytes) -> tuple[int, int]:
    """Return a JPEG's width and height. They are 0 if it is damaged, or is no JPEG."""
    frames = (jpeg[span] for marker, span in _segments(jpeg) if marker in _FRAMES)
    frame = next(frames, b"") if jpeg.startswith(START) else b""
    return int.from_bytes(frame[7:9]), int.from_bytes(frame[5:7])


def start_of_pixels(jpeg: bytes) -> int:
    return next((span.start for marker, span in _segments(jpeg) if marker == _SCAN), 0)


def without_metadata(jpeg: bytes) -> bytes:
    """Return a JPEG with the same pixels, and no EXIF, XMP or comment ahead of them."""
    kept = (jpeg[span] for marker, span in _segments(jpeg) if marker not in _METADATA)
    return jpeg[:2] + b"".join(kept)


def _segments(jpeg: bytes) -> Iterator[tuple[int, slice]]:
    """Each marker and where its segment lies. The first scan stands for all that follows."""
    end = 2
    while found := _MARKER.search(jpeg, end):
        start, marker = found.start(), found[0][1]
        length = int.from_bytes(jpeg[start + 2 : start + 4])
        end = len(jpeg) if marker == _SCAN else start + 2 + length
        yield marker, slice(start, end)
