"""The stored format of recorded names."""

import json
import math

import pytest

from engine.records import Unreadable
from family.children.recorded_names import GuestNames, compact, read_guest_names
from tests.samples import SAMPLES
from ui.audio.recordings import RATE, wav

SAMPLE = json.loads((SAMPLES / "names-v1.json").read_text("utf-8"))
SOUND = SAMPLE["names"]["Zoë"]


def test_the_version_1_sample_opens_whole():
    assert read_guest_names(SAMPLE).record() == SAMPLE


def test_a_name_is_kept_small_and_sounds_the_same():
    def expanded(code):
        code ^= 0xFF
        size = (((code & 15) << 3) + 0x84 << (code >> 4 & 7)) - 0x84
        return -size if code & 0x80 else size

    hum = [math.sin(n / 20) for n in range(RATE)]
    names = GuestNames({"Sam": compact(wav(hum))})
    assert read_guest_names(names.record()) == names
    assert len(json.dumps(names.record())) < 11_000
    for code, sample in zip(names.sound("Sam")[44:], hum[::2], strict=True):
        assert expanded(code) / 6_240 == pytest.approx(sample, abs=0.05)
    assert len(compact(wav(hum * 5))) == 44 + 16_000


def test_a_name_is_one_name_however_it_was_typed():
    names = GuestNames({"Zoë": b"old", "Sam": b"sam"}).with_sound("zoe\u0308", b"new")
    assert (len(names.sounds), names.sound("ZOË"), names.sound("Zoe")) == (2, b"new", b"")
    assert names.with_sound("Zoë", b"") == GuestNames({"Sam": b"sam"})


@pytest.mark.parametrize(
    "names",
    [[], {"a": 1}, {"a": "é"}, {"a": "AAAA"}, {"a": SOUND[:-8]}, {"": SOUND}, {"a" * 41: SOUND}],
)
def test_damaged_names_are_refused(names):
    with pytest.raises(Unreadable):
        read_guest_names({"version": 1, "names": names})
