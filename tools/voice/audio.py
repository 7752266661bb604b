"""Turns speech of any origin into a clip: trimmed, evenly loud, MP3."""

import io
from contextlib import suppress
from typing import Any

import av
import numpy as np

RATE = 24_000
BITS_PER_SECOND = 28_000
LOUDNESS = 0.11
"""The root mean square of the stretches that are not silent, about -19 dB."""
HIGHEST_PEAK = 0.85
SILENCE = 0.02
"""A stretch is silent below this share of the loudest one."""
STRETCH = RATE // 100
MARGINS = 2 * STRETCH, 6 * STRETCH
"""The margins before and after the speech, for the faint start and end of a word."""

Samples = Any
"""A NumPy array of floats, in one channel."""


def at_tempo(samples: Samples, tempo: float) -> Samples:
    """Return speech made slower or quicker, at the same pitch."""
    graph = av.filter.Graph()
    source = graph.add_abuffer(sample_rate=RATE, format="fltp", layout="mono")
    graph.link_nodes(source, graph.add("atempo", str(tempo)), graph.add("abuffersink")).configure()
    graph.push(_frame(samples))
    graph.push(None)
    pieces = []
    with suppress(EOFError):
        while True:
            pieces.append(graph.pull().to_ndarray()[0])
    return np.concatenate(pieces)


def clip(samples: Samples) -> bytes:
    stretches = samples[: len(samples) // STRETCH * STRETCH].reshape(-1, STRETCH)
    levels = np.sqrt(np.mean(stretches**2, axis=1))
    voiced = np.flatnonzero(levels > SILENCE * levels.max(initial=0))
    if not len(voiced):
        raise ValueError("it is silent")
    start = max(0, voiced[0] * STRETCH - MARGINS[0])
    speech = samples[start : (voiced[-1] + 1) * STRETCH + MARGINS[1]]
    loudness = np.sqrt(np.mean(levels[voiced] ** 2))
    gain = min(LOUDNESS / loudness, HIGHEST_PEAK / np.abs(speech).max())
    # A cut in the middle of a wave would click.
    from_edge = np.minimum(np.arange(len(speech)), np.arange(len(speech))[::-1])
    return _mp3(speech * gain * np.minimum(1, from_edge / STRETCH))


def _mp3(samples: Samples) -> bytes:
    buffer = io.BytesIO()
    with av.open(buffer, "w", "mp3", container_options={"id3v2_version": "0"}) as file:
        stream = file.add_stream("libmp3lame", RATE, {"abr": "1"}, layout="mono")
        stream.bit_rate = BITS_PER_SECOND
        file.mux(stream.encode(_frame(samples)) + stream.encode(None))
    return buffer.getvalue()


def _frame(samples: Samples) -> Any:
    frame = av.AudioFrame.from_ndarray(samples.astype(np.float32)[None], "fltp", "mono")
    frame.sample_rate = RATE
    return frame
