import io
import json
import math
import wave
from base64 import b64encode
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from engine.records import Unreadable, decode, dump, get_list, parse
from pictures.own import formats
from pictures.own.library import check_is_one_deck, read_library
from storage.contents import version_of
from storage.files import picture_holders, read_file
from storage.scanner import Scanner
from tests.samples import SAMPLES
from tests.storage.devices import MemoryDevice
from ui.audio import recordings

DECK = (SAMPLES / "deck-v1.json").read_bytes()
PICTURE = ("pictures", 0)
KINDS = MemoryDevice().launch().kinds


def read(data):
    """Takes a file through the app's own steps, and returns its library and the media."""
    scanner = Scanner()
    scanner.feed(data)
    record, entries = scanner.record(slice), []
    version_of(record)
    for holder in picture_holders(record):
        entries += [parse(decode(data[span])) for span in get_list(holder, "pictures", slice)]
        holder["pictures"] = list(map(formats.without_media, entries))
    check_is_one_deck(library := read_library(record))
    read_file(record, KINDS)
    return library, {entry["id"]: formats.read_media(entry) for entry in entries}


def written(library, media):
    pictures = [each.record() | media[each.id].record() for each in library.pictures.values()]
    return dump(
        {"format": "piece-by-piece-deck", **library.record(), "pictures": pictures}
    ).encode()


def changed(path, value):
    record = holder = json.loads(DECK)
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = value
    return json.dumps(record).encode()


def paths(value, path=()):
    if isinstance(value, dict | list):
        for step in value if isinstance(value, dict) else range(len(value)):
            yield (*path, step)
            yield from paths(value[step], (*path, step))


def image(kind, size, **options):
    file = io.BytesIO()
    Image.new("RGB", size).save(file, kind, **options)
    return b64encode(file.getvalue()).decode()


def test_a_version_1_deck_file_opens_and_is_written_the_same():
    library, media = read(DECK)
    [deck], [picture] = library.decks.values(), library.current()
    assert (deck.name, deck.pictures) == ("At home", (picture.id, "nest", "pond"))
    assert picture.names == ("Our house", "the sun", "the house", "Zoë’s tree")
    assert picture.boxes[1] == (0.25, 0.31, 0.44, 0.55)
    assert [bool(voice) for voice in media[picture.id].voices] == [False, True, False, False]
    assert json.loads(written(library, media)) == json.loads(DECK)


def test_version_1_records_of_a_stored_picture_open():
    stored, (library, media) = json.loads((SAMPLES / "picture-v1.json").read_bytes()), read(DECK)
    picture = formats.read_picture(stored["pictures"])
    assert [picture] == library.current()
    assert formats.read_media(stored["media"]) == media[picture.id]
    assert Image.open(io.BytesIO(formats.read_image(stored["thumbnails"]))).size == (96, 96)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (("format",), "other", "not a backup, a deck or words"),
        (("version",), 2, "newer version"),
        ((*PICTURE, "version"), 2, "newer version"),
        (("decks",), [], "“decks”"),
        (("decks", 0, "name"), " ", "“name”"),
        (("decks", 0, "pictures", 1), "https://example.org/a.jpg", "“pictures”"),
        (("pictures",), json.loads(DECK)["pictures"] * 2, "“id”"),
        ((*PICTURE, "id"), "nest", "“id”"),
        ((*PICTURE, "title"), "a" * 61, "“title”"),
        ((*PICTURE, "parts", 0, "box"), [900, 0, 101, 50], "“box”"),
        ((*PICTURE, "parts", 0, "box"), [0, 0, 0, 50], "“box”"),
        ((*PICTURE, "image"), "https://example.org/a.jpg", "“image”"),
        ((*PICTURE, "image"), b64encode(b"<svg onload='alert(1)'/>").decode(), "“image”"),
        ((*PICTURE, "image"), image("png", (8, 8)), "“image”"),
        ((*PICTURE, "image"), image("jpeg", (8, 9)), "“image”"),
        ((*PICTURE, "image"), image("jpeg", (1025, 1025)), "“image”"),
        ((*PICTURE, "image"), image("jpeg", (64, 64))[:-20], "“image”"),
        ((*PICTURE, "voices", 0), b64encode(b"#EXTM3U").decode(), "“voices”"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_refusal_names_its_cause(path, value, cause):
    with pytest.raises(Unreadable, match=cause):
        read(changed(path, value))


def test_metadata_in_a_deck_file_is_not_kept():
    _library, media = read(
        changed((*PICTURE, "image"), image("jpeg", (8, 8), comment="Secret Street"))
    )
    assert [b"Secret" in each.image for each in media.values()] == [False]


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=4,
)
WRONG_VALUES = st.builds(changed, st.sampled_from(list(paths(json.loads(DECK)))), VALUES)
WRONG_BYTES = st.builds(
    lambda at, noise, lost: DECK[:at] + noise + DECK[at + lost :],
    st.integers(0, len(DECK)),
    st.binary(max_size=4),
    st.sampled_from([0, 1, 4, len(DECK)]),
)


@settings(max_examples=300)
@given(WRONG_VALUES | WRONG_BYTES)
def test_a_damaged_deck_file_is_refused_or_can_be_shared_again(data):
    bundle = None
    with suppress(Unreadable):
        bundle = read(data)
    assert bundle is None or read(written(*bundle)) == bundle


def test_a_recording_is_trimmed_and_brought_to_one_loudness():
    silence, word = (
        [0.0] * recordings.RATE,
        [math.sin(n / 5) / 20 for n in range(recordings.RATE // 2)],
    )
    recording = recordings.wav(silence + word + silence)
    assert recordings.is_voice(recording)
    with wave.open(io.BytesIO(recording)) as sound:
        assert 0.5 < sound.getnframes() / sound.getframerate() < 0.9
        assert 6_000 < max(memoryview(sound.readframes(recordings.RATE)).cast("h")) < 6_500
    assert recordings.wav(silence) == b""
    assert recordings.is_voice(recordings.wav(word * 14))


@pytest.mark.parametrize(
    ("name", "stem"),
    [("किताबें", "किताबें"), ("At home", "At-home"), ('../a:b\\"c"?', "a-b-c"), ("...", "pick-a-part")],
)
def test_a_deck_file_is_named_after_its_deck(name, stem):
    assert formats.deck_file_name(formats.Deck("", name)) == f"{stem}.deck.json"
