"""Recorded names as plain WAV: each browser records a format that some other cannot play."""

import struct
from collections.abc import Sequence

RATE = 16_000
SECONDS = 6

_HEADER = struct.Struct("<4sI8sIHHIIHH4sI")
_SILENCE = 0.01
"""A recording that never gets louder than this holds no voice."""
_MARGIN = RATE // 6


def wav(samples: Sequence[float]) -> bytes:
    """Encode samples as a WAV, trimmed of silence and at one loudness.

    It is empty if nothing was said.
    """
    samples = samples[: RATE * SECONDS]
    peak = max(map(abs, samples), default=0)
    if peak < _SILENCE:
        return b""
    loud = [at for at, sample in enumerate(samples) if abs(sample) > peak / 16]
    spoken = samples[max(0, loud[0] - _MARGIN) : loud[-1] + _MARGIN]
    gain = 28_000 / peak
    sound = struct.pack(f"<{len(spoken)}h", *(round(sample * gain) for sample in spoken))
    return _header(len(sound)) + sound


def is_voice(data: bytes) -> bool:
    length = len(data) - _HEADER.size
    return 0 < length <= 2 * RATE * SECONDS and data.startswith(_header(length))


def _header(length: int) -> bytes:
    """Return the WAV header for one channel of 16-bit samples."""
    return _HEADER.pack(
        b"RIFF", 36 + length, b"WAVEfmt ", 16, 1, 1, RATE, 2 * RATE, 2, 16, b"data", length
    )
