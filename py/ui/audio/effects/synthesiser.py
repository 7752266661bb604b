"""Turns the parts of a sound into samples, which the browser computes off the main thread."""

from collections.abc import Sequence
from functools import cached_property
from math import ceil, hypot, sqrt
from random import Random
from typing import Any, NamedTuple

from pyscript import window
from pyscript.ffi import to_js

from ui.audio.effects.parts import FORMANTS, Curve, Noise, Part, Repeat, Source, Tone

RATE = 48_000
LOUDNESS = 0.055
"""The root mean square of the loudest tenth of a second of a sound."""
_ATTACK_SECONDS = 0.003
_FORMANT_SHARPNESS = 4
_NOISE_RANGE = 128


class Rendered(NamedTuple):
    """A sound's samples, ready to play."""

    buffer: Any
    gain: float
    """What brings it to `LOUDNESS`."""


class Synthesiser:
    """Renders the parts of a sound into an audio buffer."""

    async def render(self, parts: Sequence[Part]) -> Rendered:
        buffer = await self._samples(parts)
        return Rendered(buffer, LOUDNESS / _loudness(buffer))

    async def _samples(self, parts: Sequence[Part]) -> Any:
        context = window.OfflineAudioContext.new(1, ceil(_seconds(parts) * RATE), RATE)
        for part in parts:
            if isinstance(part, Repeat):
                output = _repeated(context, part, await self._samples(part.parts))
            elif isinstance(part, Tone):
                output = _shaped(context, part, _tone(context, part), part.gain)
            else:
                noise = _noise(context, part, self._white_noise)
                output = _shaped(context, part, noise, part.gain / _NOISE_RANGE)
            output.connect(context.destination)
        return await context.startRendering()

    @cached_property
    def _white_noise(self) -> Any:
        """Make a second of white noise.

        Random bytes serve as samples, since a loop in Python would be slow.
        """
        samples = window.Int8Array.new(to_js(Random(0).randbytes(RATE)))
        buffer = window.AudioBuffer.new(length=RATE, sampleRate=RATE)
        buffer.getChannelData(0).set(samples)
        return buffer


def _seconds(parts: Sequence[Part]) -> float:
    return max(map(_end, parts))


def _end(part: Part) -> float:
    if isinstance(part, Repeat):
        once = _seconds(part.parts)
        return max(at + once / pitch for at, pitch in zip(part.times, part.pitches, strict=True))
    return part.at + part.seconds


def _repeated(context: Any, repeat: Repeat, buffer: Any) -> Any:
    output = window.GainNode.new(context, gain=repeat.gain)
    for at, pitch in zip(repeat.times, repeat.pitches, strict=True):
        source = window.AudioBufferSourceNode.new(context, buffer=buffer, playbackRate=pitch)
        source.connect(output)
        source.start(at)
    return output


def _tone(context: Any, tone: Tone) -> list[Any]:
    oscillator = window.OscillatorNode.new(context, type=tone.wave)
    _follow(oscillator.frequency, tone.hertz, tone)
    if tone.vibrato:
        hertz, semitones = tone.vibrato
        _sway(context, oscillator.detune, hertz, 100 * semitones)
    oscillator.start(tone.at)
    if not tone.mouth:
        return [oscillator]
    formants = zip(*(FORMANTS[letter] for letter in tone.mouth), strict=True)
    bands = ([hertz / tone.size for hertz in formant] for formant in formants)
    return [oscillator.connect(_band(context, tone, band, _FORMANT_SHARPNESS)) for band in bands]


def _noise(context: Any, noise: Noise, white: Any) -> list[Any]:
    source = window.AudioBufferSourceNode.new(context, buffer=white, loop=True)
    source.start(noise.at)
    # One filter alone lets through enough treble to sound like static.
    first, second = (_band(context, noise, noise.hertz, noise.sharpness) for _ in range(2))
    return [source.connect(first).connect(second)]


def _band(context: Any, part: Source, hertz: Curve, sharpness: float) -> Any:
    band = window.BiquadFilterNode.new(context, type="bandpass", Q=sharpness)
    _follow(band.frequency, hertz, part)
    return band


def _shaped(context: Any, part: Source, inputs: list[Any], gain: float) -> Any:
    envelope = window.GainNode.new(context, gain=0)
    for node in inputs:
        node.connect(envelope)
    volume = envelope.gain
    if part.shape:
        _follow(volume, [gain * point for point in part.shape], part)
    else:
        volume.setValueAtTime(0, part.at)
        volume.linearRampToValueAtTime(gain, part.at + _ATTACK_SECONDS)
        volume.setTargetAtTime(0, part.at + _ATTACK_SECONDS, part.seconds / 6)
    if not part.flutter:
        return envelope
    tremolo = window.GainNode.new(context, gain=0.55)
    _sway(context, tremolo.gain, part.flutter, 0.45)
    return envelope.connect(tremolo)


def _follow(parameter: Any, curve: Curve, part: Source) -> None:
    if len(curve) == 1:
        parameter.value = curve[0]
    else:
        parameter.setValueCurveAtTime(to_js(curve), part.at, part.seconds)


def _sway(context: Any, parameter: Any, hertz: float, depth: float) -> None:
    oscillator = window.OscillatorNode.new(context, frequency=hertz)
    oscillator.connect(window.GainNode.new(context, gain=depth)).connect(parameter)
    oscillator.start()


def _loudness(buffer: Any) -> float:
    """Measure how loud a buffer is. Every eleventh sample is enough to tell."""
    samples = memoryview(buffer.getChannelData(0).to_bytes()).cast("f")[::11]
    tenth = RATE // 10 // 11
    starts = range(0, len(samples), tenth // 2)
    return max(hypot(*samples[start : start + tenth]) for start in starts) / sqrt(tenth)
