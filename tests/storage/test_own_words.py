"""Own words as a record: how two copies join, and what a file of them holds."""

import json
from math import sin, sqrt

import pytest

from engine.records import Unreadable, dump
from pictures.own_words.vocabulary import scenes_with, vocabulary
from storage.contents import WORDS, file_record
from storage.files import read_file
from storage.own_words import OwnWords, read_own_words, unlisted_code
from storage.scanner import Scanner
from tests.samples import SAMPLES
from tests.storage import devices
from tools.things.entries import entries
from ui.audio import recordings, word_sounds

KINDS = devices.MemoryDevice().launch().kinds
SAMPLE = (SAMPLES / "words-v1.json").read_bytes()
GUJARATI = OwnWords().with_language("gu", "Gujarati")
OLD, NEW = "0" * 16, "1" * 16
RATE = word_sounds.RATE


def hum(seconds, level):
    return [level * sin(n / 5) for n in range(int(seconds * RATE))]


def test_the_sample_file_opens_whole_and_its_words_can_still_be_heard():
    file = json.loads(SAMPLE)
    contents = read_file(file, KINDS)
    assert file_record(WORDS, contents, KINDS) | {"sounds": file["sounds"]} == file
    words = read_own_words(contents.records[""]["own-words"])
    assert words.sounds() == {each["id"] for each in file["sounds"] if word_sounds.read_sound(each)}
    (language,) = words.languages.values()
    assert language.words.keys() <= {entry.name.key for entry in vocabulary([], str)}


def test_every_key_that_a_family_may_have_recorded_is_still_in_use():
    """A reworded name would lose its recordings. Keep the old key, or migrate it."""
    keys = {entry.name.key for entry in vocabulary([], str)} | {e.word for e in entries()}
    assert set((SAMPLES / "word-keys.txt").read_text("utf-8").splitlines()) <= keys


def test_the_sounds_of_a_file_are_not_read_into_memory_with_it():
    scanner = Scanner()
    scanner.feed(SAMPLE)
    spans = scanner.record(lambda start, end: (start, end))["sounds"]
    assert [json.loads(SAMPLE[start:end]) for start, end in spans] == json.loads(SAMPLE)["sounds"]


def test_two_devices_give_a_language_one_code():
    assert unlisted_code(" Sylheti ") == unlisted_code("SYLHETI") != unlisted_code("Sami")


def test_the_later_recording_wins_and_keeps_the_spelling_from_the_other_side():
    here = GUJARATI.with_word("gu", "frog", 1, sound=OLD, text="દેડકો")
    there = GUJARATI.with_word("gu", "frog", 2, sound=NEW).with_word("gu", "cat", 2, text="બિલાડી")
    assert here.joined(there) == there.joined(here)
    assert here.joined(there).word("gu", "frog")[:2] == ("દેડકો", NEW)
    assert here.joined(there).restored(here, 3).word("gu", "frog").sound == OLD
    assert here.joined(there).restored(here, 3).word("gu", "cat").text == "બિલાડી"


def test_an_old_file_does_not_bring_back_a_recording_that_was_removed():
    before = GUJARATI.with_word("gu", "frog", 1, sound=OLD, text="દેડકો")
    after = before.with_word("gu", "frog", 2, sound="")
    assert after.joined(before) == before.joined(after) == after


def test_the_first_nine_words_are_enough_for_a_game():
    first = {entry.name.key for entry in vocabulary([], str)[:9]}
    assert len(scenes_with(lambda name: name.key in first)) == 3


def test_a_whisper_and_a_shout_are_trimmed_and_come_out_equally_loud():
    silence = [0.0] * RATE
    takes = [recordings.spoken(silence + hum(0.5, level) + silence, RATE) for level in (0.02, 0.9)]
    quiet, loud = (sqrt(sum(each**2 for each in take) / len(take)) for take in takes)
    assert quiet == pytest.approx(loud, rel=0.01)
    assert all(len(take) < 0.85 * RATE for take in takes)


@pytest.mark.parametrize(
    ("levels", "has_ended"),
    [
        ([0] * 60, False),
        ([0.5] + [0] * 40, False),
        ([0.3] * 8 + [0.02] * 8, False),
        ([0.3] * 8 + [0.02] * 15, True),
        ([0.3] * 8 + [0] * 10 + [0.3] * 5, False),
    ],
)
def test_a_recording_ends_after_a_word_but_not_after_a_click_or_in_a_breath(levels, has_ended):
    assert recordings.has_ended(levels, 0.05) == has_ended


def test_three_hundred_slowly_spoken_words_are_under_ten_megabytes():
    record = word_sounds.new_record(recordings.spoken(hum(2, 0.5), RATE))
    words = GUJARATI
    for number in range(300):
        words = words.with_word("gu", f"word {number}", 2**41, sound=record["id"], text="દેડકો")
    assert 300 * len(dump(record)) + len(dump(words.record())) < 10_000_000


@pytest.mark.parametrize("change", [{"sound": "AAAA"}, {"sound": "é"}, {"id": "../journal"}])
def test_a_sound_that_is_not_ours_is_refused(change):
    with pytest.raises(Unreadable, match="sounds"):
        word_sounds.read_sound(json.loads(SAMPLE)["sounds"][0] | change)
