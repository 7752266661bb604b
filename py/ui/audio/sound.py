"""Gentle effects, made of a few soft notes each, and recorded voices."""

import asyncio
from contextlib import suppress
from typing import Any

from js import window
from pyodide.ffi import JsException

from ui.device.preferences import Preferences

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


class Sound:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._context: Any = None

    def unlock(self) -> None:
        """Call inside a tap. Browsers start audio only then, and stop it in the background."""
        if self._preferences.current.muted or not hasattr(window, "AudioContext"):
            return
        if self._context is None:
            self._context = window.AudioContext.new()
        if self._context.state != "running":
            self._context.resume().add_done_callback(lambda resumed: resumed.exception())

    def _is_on(self) -> bool:
        return (
            self._context is not None
            and self._context.state == "running"
            and not self._preferences.current.muted
        )

    def play(self, tune: str, pitch: float = 1.0) -> None:
        if not self._is_on():
            return
        gap, notes = _TUNES[tune]
        now = self._context.currentTime
        for index, semitones in enumerate(notes):
            start = now + index * gap
            note, envelope = self._context.createOscillator(), self._context.createGain()
            note.type = "triangle"
            note.frequency.value = pitch * 261.63 * 2 ** (semitones / 12)
            loudness = envelope.gain
            loudness.setValueAtTime(0, start)
            loudness.linearRampToValueAtTime(_VOLUME, start + 0.012)
            loudness.exponentialRampToValueAtTime(0.001, start + _RING)
            note.connect(envelope).connect(self._context.destination)
            note.start(start)
            note.stop(start + _RING)

    async def play_recording(self, blob: Any) -> bool:
        """Play a recording to its end. False if this browser cannot."""
        if not self._is_on():
            return False
        source = self._context.createBufferSource()
        try:
            source.buffer = await self._context.decodeAudioData(await blob.arrayBuffer())
        except JsException:
            return False
        source.connect(self._context.destination)
        source.start()
        try:
            await asyncio.sleep(source.buffer.duration)
        finally:
            with suppress(JsException):
                source.stop()
        return True
