import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.records import Unreadable
from storage.scanner import MEGABYTES, Scanner

TEXT = st.sampled_from(["pictures", "keepsakes", "span"]) | st.text('"\\[]{}:,é😀a', max_size=6)
VALUES = st.recursive(
    TEXT | st.integers(0, 3) | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=8,
)
PICTURES = st.lists(st.dictionaries(TEXT, VALUES, max_size=3), max_size=3)


def outline(data, excerpt, piece=1_000_000):
    scanner = Scanner()
    for start in range(0, len(data), piece):
        scanner.feed(data[start : start + piece])
    return scanner.record(excerpt)


@given(PICTURES, PICTURES, VALUES, st.integers(1, 40), st.sampled_from([None, 1]), st.booleans())
def test_only_the_pictures_are_left_in_the_file(ours, theirs, other, piece, indent, mark):
    def file(ours, theirs):
        keepsakes = {"a": {"decks": [{"pictures": theirs}], "pictures": ours}}
        return {"other": other, "pictures": ours, "keepsakes": keepsakes}

    text = json.dumps(file(ours, theirs), indent=indent, ensure_ascii=False)
    data = text.encode("utf-8-sig" if mark else "utf-8")
    found = outline(data, lambda start, end: ("left", json.loads(data[start:end])), piece)
    assert found == file([("left", picture) for picture in ours], theirs)


def test_a_file_may_be_of_any_size_if_it_is_pictures_that_fill_it():
    picture = b'{"image": "%s"}' % (b"A" * 3_000_000)
    data = b'{"pictures": [%s]}' % b",".join([picture] * MEGABYTES)
    assert outline(data, lambda start, end: end - start) == {"pictures": [len(picture)] * MEGABYTES}


@pytest.mark.parametrize(
    ("start", "filler", "cause"),
    [
        (b"", b"", "cut short"),
        (b'{"pictures": [{"a": "b"', b"", "cut short"),
        (b"{}}", b"", "cut short"),
        (b"a film", b"\0", "not made by this app"),
        (b'{"pictures": [{"a":', b"[", "nested"),
        (b'{"a":', b" ", "larger than"),
        (b'{"pictures": [{"a":', b" ", "larger than"),
    ],
)
def test_a_refusal_names_its_cause(start, filler, cause):
    with pytest.raises(Unreadable, match=cause):
        outline(start + filler * MEGABYTES * 1_100_000, lambda start, end: None)
