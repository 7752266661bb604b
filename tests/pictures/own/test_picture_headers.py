import io
import struct
from contextlib import suppress
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from engine.records import Unreadable
from ui.device import jpeg
from ui.device.image_files import check_stated_size, kind_of
from ui.device.jpeg import without_metadata


def encoded(kind, mode="RGB", **options):
    file = io.BytesIO()
    Image.new(mode, (300, 70)).save(file, kind, **options)
    return file.getvalue()


def with_location():
    exif = Image.Exif()
    exif.get_ifd(0x8825)[0x1B] = "Secret Street"
    return encoded("jpeg", exif=exif, xmp=b"<x>Secret Town</x>", comment="Secret Land")


def check(data):
    check_stated_size(kind_of(data), data)


def vast(kind):
    sizes = {"jpeg": (">HH", 70, 300), "png": (">II", 300, 70)}[kind]
    return encoded(kind).replace(struct.pack(*sizes), struct.pack(sizes[0], 12_000, 10_001))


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
def test_the_kind_comes_from_the_bytes(kind, data):
    assert kind_of(data) == kind


def test_an_svg_is_known_after_any_prologue_but_not_inside_a_page():
    prologue = b'\xef\xbb\xbf<?xml?>\r\n<!-- > --><!DOCTYPE svg [<!ENTITY a "b">]>\n'
    assert kind_of(b"<svg/>") == kind_of(prologue + b"<svg/>") == "svg"
    with pytest.raises(Unreadable, match="not a picture"):
        kind_of(b"<!DOCTYPE html><p><svg/>")


def test_a_thumbnail_does_not_hide_the_true_size():
    photo = encoded("jpeg")
    small = photo.replace(struct.pack(">HH", 70, 300), struct.pack(">HH", 7, 30))
    exif = b"\xff\xe1" + struct.pack(">H", len(small) + 2) + small
    assert jpeg.size(photo[:2] + exif + photo[2:]) == (300, 70)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a picture"),
        (b"%PDF-1.7", "not a picture"),
        (b"BMW and other cars that I like", "not a picture"),
        (b"\0\0\0\x18ftypmp42\0\0\0\0mp42isom", "not a picture"),
        (vast("jpeg"), "120 megapixels"),
        (vast("png"), "120 megapixels"),
    ],
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(Unreadable, match=cause):
        check(data)


@given(st.sampled_from(PICTURES), st.integers(0, 200), st.binary(max_size=8), st.booleans())
def test_a_damaged_header_is_refused_or_within_the_limit(picture, at, noise, cut):
    _kind, data = picture
    damaged = data[:at] + noise + (b"" if cut else data[at + 4 :])
    with suppress(Unreadable):
        check(damaged)
        assert prod(jpeg.size(damaged)) <= 120_000_000


def test_metadata_goes_and_the_pixels_stay():
    assert with_location().count(b"Secret") == 3
    assert without_metadata(with_location()) == encoded("jpeg")
