"""Gentle effects, made of a few soft notes each, and recorded voices."""

import asyncio
from contextlib import suppress
from typing import Any

from js import window
from pyodide.ffi import JsException

from ui.device import preferences

_TUNES: dict[str, tuple[float, tuple[int, ...]]] = {
    # Seconds between notes, and semitones above middle C.
    "tap": (0.05, (12,)),
    "flip": (0.04, (7, 14)),
    "deal": (0.06, (0, 4, 7, 9, 12)),
    "turn": (0.14, (7, 12)),
    "match": (0.09, (12, 16, 19, 24)),
    "miss": (0.18, (4, 0)),
    "nudge": (0.09, (2, 2)),
    "land": (0.05, (0, 12)),
    "collect": (0.1, (7, 12, 16, 19, 24)),
    "shuffle": (0.07, (9, 4, 12, 7, 14, 9, 16)),
    "swipe": (0.06, (19, 16, 12, 9, 4)),
    "magic": (0.05, (12, 16, 19, 21, 24, 28, 31)),
    "win": (0.15, (0, 4, 7, 12, 7, 12, 16, 19, 24)),
    "lullaby": (0.35, (12, 7, 9, 4, 0)),
}
_VOLUME = 0.13
_RING = 0.45

_context: Any = None


def unlock() -> None:
    """Call inside a tap. Browsers start audio only then, and stop it again in the background."""
    global _context
    if preferences.current().muted or not hasattr(window, "AudioContext"):
        return
    if _context is None:
        _context = window.AudioContext.new()
    if _context.state != "running":
        _context.resume().add_done_callback(lambda resumed: resumed.exception())


def _is_on() -> bool:
    return _context is not None and _context.state == "running" and not preferences.current().muted


def play(tune: str) -> None:
    if not _is_on():
        return
    gap, notes = _TUNES[tune]
    now = _context.currentTime
    for index, semitones in enumerate(notes):
        start = now + index * gap
        note, envelope = _context.createOscillator(), _context.createGain()
        note.type = "triangle"
        note.frequency.value = 261.63 * 2 ** (semitones / 12)
        loudness = envelope.gain
        loudness.setValueAtTime(0, start)
        loudness.linearRampToValueAtTime(_VOLUME, start + 0.012)
        loudness.exponentialRampToValueAtTime(0.001, start + _RING)
        note.connect(envelope).connect(_context.destination)
        note.start(start)
        note.stop(start + _RING)


async def play_recording(blob: Any) -> bool:
    """Play a recording to its end. False if this browser cannot."""
    if not _is_on():
        return False
    source = _context.createBufferSource()
    try:
        source.buffer = await _context.decodeAudioData(await blob.arrayBuffer())
    except JsException:
        return False
    source.connect(_context.destination)
    source.start()
    try:
        await asyncio.sleep(source.buffer.duration)
    finally:
        with suppress(JsException):
            source.stop()
    return True
