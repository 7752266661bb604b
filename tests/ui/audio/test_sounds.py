"""Nobody listens in a test, so every sound is rendered by the page's own code and measured."""

import json
from array import array
from base64 import b64decode
from itertools import accumulate, pairwise
from math import hypot, log10, pi, sqrt

import pytest

from page_python import run_python
from ui.audio.effects.recipes import RECIPES

RATE = 48_000
PRELUDE = """
import json
from base64 import b64encode
from js import window
from ui.audio.effects.recipes import RECIPES
from ui.audio.effects.synthesiser import Synthesiser
from ui.audio.mixer import Mixer

render = Synthesiser().render

def packed(buffer, gain=1):
    return b64encode(buffer.getChannelData(0).to_bytes()).decode(), gain

async def mixed(sounds, is_speaking=False):
    context = window.OfflineAudioContext.new(1, 48_000, 48_000)
    mixer = Mixer(context)
    mixer.duck(is_speaking)
    for buffer, gain in sounds:
        mixer.play_effect(buffer, 1, gain)
    return packed(await context.startRendering())
"""
EVERY_TAKE = """{
    f"{name} {number}": packed(*await render(take))
    for name, recipe in RECIPES.items() for number, take in enumerate(recipe.takes)
}"""


def rendered(tablet, expression):
    """Runs Python in the page, and returns the samples of each sound that it gives."""
    sounds = json.loads(run_python(tablet.page, f"{PRELUDE}\njson.dumps({expression})"))
    return {
        name: [gain * sample for sample in array("f", b64decode(data))]
        for name, (data, gain) in sounds.items()
    }


@pytest.fixture(scope="module")
def takes(shared_tablet):
    """As they are played, but for the random variation."""
    return {
        name: [sample * RECIPES[name.split()[0]].level for sample in samples]
        for name, samples in rendered(shared_tablet, EVERY_TAKE).items()
    }


def loudness(samples):
    """Decibels in the loudest tenth of a second, through a speaker with no bass below 300 Hz."""
    kept = 1 / (1 + 2 * pi * 300 / RATE)
    steps = (after - before for before, after in pairwise(samples))
    heard = list(accumulate(steps, lambda last, step: kept * (last + step)))
    tenth = RATE // 10
    loudest = max(hypot(*heard[at : at + tenth]) for at in range(0, len(heard), tenth // 4))
    return 20 * log10(loudest / sqrt(tenth))


def peak(samples):
    return max(map(abs, samples))


def test_the_sounds_are_evenly_loud_on_a_small_speaker(takes):
    levels = {name: round(loudness(samples), 1) for name, samples in takes.items()}
    assert {name: level for name, level in levels.items() if not -32.5 < level < -24} == {}


def test_no_sound_spikes_clicks_or_drags_on(takes):
    for name, samples in takes.items():
        assert peak(samples) < 0.35, name
        assert peak(samples[:2] + samples[-2:]) < 0.005, name
        assert len(samples) < 4 * RATE, name


def test_a_miss_is_softer_and_mellower_than_a_match(takes):
    def brightness(samples):
        return hypot(*(after - before for before, after in pairwise(samples))) / hypot(*samples)

    misses, matches = (
        [samples for name, samples in takes.items() if name.startswith(wanted)]
        for wanted in ("miss ", "match ")
    )
    assert max(map(loudness, misses)) < min(map(loudness, matches)) - 3
    assert max(map(brightness, misses)) < min(map(brightness, matches))


def test_effects_give_way_to_the_voice_and_never_add_up_to_clipping(tablet):
    mixes = rendered(
        tablet,
        """{
            "dry": packed(*(win := await render(RECIPES["win"].takes[0]))),
            "alone": await mixed([win]),
            "under the voice": await mixed([win], is_speaking=True),
            "pile": await mixed([win] * 30),
            "pile under the voice": await mixed([win] * 30, is_speaking=True),
        }""",
    )
    assert mixes["alone"] == pytest.approx(mixes["dry"][:RATE], abs=0.001)
    settled = {name: samples[RATE // 10 :] for name, samples in mixes.items()}
    assert loudness(settled["under the voice"]) < loudness(settled["alone"]) - 8
    assert 0.35 < peak(mixes["pile"]) < 0.41
    assert peak(settled["pile under the voice"]) + 28_000 / 32_768 < 1  # a recording's peak
