"""Which image files are taken, and why one is not."""

import re

from engine.i18n import _
from engine.records import Unreadable
from ui.device import jpeg

MEGABYTES = 50
MEGAPIXELS = 120

_XML_PROLOGUE = rb"(?><\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>[]*+(\[.*?\]\s*)?>)"
_SIGNATURES = {
    "jpeg": rb"\xff\xd8\xff",
    "png": rb"\x89PNG\r\n\x1a\n",
    "gif": rb"GIF8[79]a",
    "webp": rb"RIFF....WEBP",
    "bmp": rb"BM.{13}\0\0\0",
    "tiff": rb"II\*\0|MM\0\*",
    "avif": rb"....ftyp(.{4}){0,6}avi[fs]",
    "heic": rb"....ftyp(hei[cxms]|hev[cx]|m[is]f1)",
    "svg": rb"(\xef\xbb\xbf)?\s*+(" + _XML_PROLOGUE + rb"\s*+)*+<svg\b",
}
ENDINGS = {"jpeg": jpeg.END, "png": b"IEND"}
"""A file of these kinds that lacks this has been cut short."""


def kind_of(start: bytes) -> str:
    """Tell an image's format from its first bytes.

    A file's name and claimed type are often wrong.
    """
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, start, re.DOTALL):
            return kind
    raise not_a_picture()


def check_stated_size(kind: str, start: bytes) -> None:
    """Refuse an image whose header states too many pixels.

    A browser turns down a truly vast scan or map as if it were damaged.
    """
    if kind == "jpeg":
        check_pixels(*jpeg.size(start))
    elif kind == "png" and start[12:16] == b"IHDR":
        check_pixels(int.from_bytes(start[16:20]), int.from_bytes(start[20:24]))


def check_pixels(width: int, height: int) -> None:
    if width * height > MEGAPIXELS * 1_000_000:
        problem = _("It has more than {limit} megapixels. Choose a smaller copy.")
        raise Unreadable(problem.format(limit=MEGAPIXELS))


def not_a_picture() -> Unreadable:
    return Unreadable(_("It is not a picture. Choose a photo or a scan in JPEG, PNG or WebP."))


def broken() -> Unreadable:
    return Unreadable(_("The picture is damaged or cut short."))


def undecodable(kind: str) -> Unreadable:
    """Return the error for a picture whose header is sound, but which the browser turned down."""
    if kind not in ("heic", "avif", "tiff"):
        return broken()
    advice = _(
        "This browser cannot show {format} pictures. Save it as a JPEG in your photo app, "
        "or take a screenshot of it, and choose that."
    )
    return Unreadable(advice.format(format=kind.upper()))
