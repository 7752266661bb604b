import io
import struct
from contextlib import suppress

import pytest
from games.pick_a_part.own.headers import kind_of, read_header, without_metadata
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from engine.records import Unreadable


def encoded(kind, mode="RGB", **options):
    file = io.BytesIO()
    Image.new(mode, (300, 70)).save(file, kind, **options)
    return file.getvalue()


def with_location():
    exif = Image.Exif()
    exif.get_ifd(0x8825)[0x1B] = "Secret Street"
    return encoded("jpeg", exif=exif, xmp=b"<x>Secret Town</x>", comment="Secret Land")


def heic(width, height):
    sizes = (struct.pack(">I4s4xII", 20, b"ispe", *size) for size in ((512, 512), (width, height)))
    return b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + b"".join(sizes)


PICTURES = [
    ("jpeg", encoded("jpeg")),
    ("jpeg", encoded("jpeg", progressive=True)),
    ("jpeg", encoded("jpeg", "CMYK")),
    ("jpeg", with_location()),
    ("png", encoded("png", "RGBA")),
    ("gif", encoded("gif")),
    ("bmp", encoded("bmp")),
    ("tiff", encoded("tiff")),
    ("tiff", encoded("tiff", "I;16B")),
    ("webp", encoded("webp")),
    ("webp", encoded("webp", lossless=True)),
    ("webp", encoded("webp", "RGBA")),
    ("avif", encoded("avif")),
]


@pytest.mark.parametrize(("kind", "data"), PICTURES, ids=[kind for kind, _data in PICTURES])
def test_kind_and_size_come_from_the_bytes(kind, data):
    assert read_header(data) == (kind, 300, 70)


def test_an_svg_is_known_after_any_prologue_but_not_inside_a_page():
    prologue = b'\xef\xbb\xbf<?xml?>\r\n<!-- > --><!DOCTYPE svg [<!ENTITY a "b">]>\n'
    assert kind_of(b"<svg/>") == kind_of(prologue + b"<svg/>") == "svg"
    with pytest.raises(Unreadable, match="not a picture"):
        kind_of(b"<!DOCTYPE html><p><svg/>")


def test_a_thumbnail_does_not_hide_the_true_size():
    assert read_header(heic(4032, 3024)) == ("heic", 4032, 3024)
    photo = encoded("jpeg")
    small = photo.replace(struct.pack(">HH", 70, 300), struct.pack(">HH", 7, 30))
    exif = b"\xff\xe1" + struct.pack(">H", len(small) + 2) + small
    assert read_header(photo[:2] + exif + photo[2:]) == ("jpeg", 300, 70)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a picture"),
        (b"%PDF-1.7", "not a picture"),
        (b"BMW and other cars that I like", "not a picture"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a picture"),
        (b"\0\0\0\x18ftypmp42\0\0\0\0mp42isom", "not a picture"),
        (encoded("jpeg")[:40], "cut short"),
        (encoded("png")[:18], "cut short"),
        (heic(12_000, 10_001), "120 megapixels"),
    ],
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(Unreadable, match=cause):
        read_header(data)


@given(st.sampled_from(PICTURES), st.integers(0, 200), st.binary(max_size=8), st.booleans())
def test_a_damaged_header_is_refused_or_within_the_limit(picture, at, noise, cut):
    _kind, data = picture
    with suppress(Unreadable):
        _kind, width, height = read_header(data[:at] + noise + (b"" if cut else data[at + 4 :]))
        assert 0 < width * height <= 120_000_000


def test_metadata_goes_and_the_pixels_stay():
    assert with_location().count(b"Secret") == 3
    assert without_metadata(with_location()) == encoded("jpeg")
