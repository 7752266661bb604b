"""Recordings as WAV: each browser records a format that some other cannot play."""

import struct
from collections.abc import Iterable, Sequence
from math import sqrt

RATE = 16_000
SECONDS = 6
HEADER = struct.Struct("<4sI8sIHHIIHH4sI")

_PLAIN, _MU_LAW = 1, 7
_SILENCE = 0.01
"""A recording that never gets louder than this holds no voice."""
_PEAK, _LOUDNESS = 28_000, 4_500
"""The highest sample, and the root mean square of those that are not silence."""


def spoken(samples: Sequence[float], rate: int = RATE) -> list[int]:
    """Return 16-bit samples, trimmed of silence and at one loudness, or none if nobody spoke."""
    samples, margin = samples[: rate * SECONDS], rate // 6
    peak = max(map(abs, samples), default=0)
    if peak < _SILENCE:
        return []
    loud = [at for at, sample in enumerate(samples) if abs(sample) > peak / 16]
    loudness = sqrt(sum(samples[at] ** 2 for at in loud) / len(loud))
    gain = min(_PEAK / peak, _LOUDNESS / loudness)
    return [round(each * gain) for each in samples[max(0, loud[0] - margin) : loud[-1] + margin]]


def wav(samples: Sequence[float]) -> bytes:
    """Encode what was `spoken` as a plain WAV. It is empty if nothing was said."""
    if not (kept := spoken(samples)):
        return b""
    return _header(2 * len(kept)) + struct.pack(f"<{len(kept)}h", *kept)


def is_voice(data: bytes) -> bool:
    length = len(data) - HEADER.size
    return 0 < length <= 2 * RATE * SECONDS and data.startswith(_header(length))


def small_wav(samples: Iterable[int], rate: int) -> bytes:
    """Encode 16-bit samples as a WAV with one byte for each."""
    sound = bytes(map(_mu_law, samples))
    return _header(len(sound), _MU_LAW, rate) + sound


def is_small_wav(data: bytes, rate: int, seconds: int) -> bool:
    length = len(data) - HEADER.size
    return 0 < length <= rate * seconds and data.startswith(_header(length, _MU_LAW, rate))


def has_ended(levels: Sequence[float], seconds_each: float) -> bool:
    """Whether a word has been said and silence has followed, given each moment's loudness."""
    threshold = max(_SILENCE, max(levels, default=0) / 6)
    loud = [at for at, level in enumerate(levels) if level > threshold]
    # The tap that starts a recording is heard too, but is shorter than any word.
    is_said = len(loud) * seconds_each >= 0.2
    return is_said and (len(levels) - loud[-1]) * seconds_each > 0.7


def _mu_law(sample: int) -> int:
    """Sixteen bits in eight, as in ITU-T G.711: a sign, an exponent and a mantissa, inverted."""
    size = min(abs(sample) + 0x84, 0x7FFF)
    exponent = size.bit_length() - 8
    mantissa = (size >> (exponent + 3)) & 0x0F
    return ~((0x80 if sample < 0 else 0) | exponent << 4 | mantissa) & 0xFF


def _header(length: int, coding: int = _PLAIN, rate: int = RATE) -> bytes:
    width = 2 if coding == _PLAIN else 1
    layout = coding, 1, rate, width * rate, width, 8 * width
    return HEADER.pack(b"RIFF", 36 + length, b"WAVEfmt ", 16, *layout, b"data", length)
