"""One audio context, with the effects kept under the voice and within the speaker's range."""

import asyncio
from math import copysign, tanh
from typing import Any

from pyscript import window
from pyscript.ffi import to_js

_DUCKED = 0.35
_CLEAN, _CEILING = 0.3, 0.4
"""Effects pass unchanged up to the first, and never add up to more than the second.

A ducked ceiling leaves room for a voice that peaks at 0.86, as a grown-up's recording does.
"""


class Mixer:
    """Routes effects and the voice to the speaker."""

    def __init__(self, context: Any) -> None:
        self._context = context
        self._resumed: asyncio.Future[None] | None = None
        curve = [_limited(step / 50) for step in range(-50, 51)]
        self._limiter = window.WaveShaperNode.new(context, curve=to_js(curve))
        self._ducker = window.GainNode.new(context)
        self._limiter.connect(self._ducker).connect(context.destination)

    @property
    def is_running(self) -> bool:
        return bool(self._context.state == "running")

    @property
    def is_starting(self) -> bool:
        """Whether the context is about to run.

        What is played meanwhile is heard as soon as it does.
        """
        return self._resumed is not None and not self._resumed.done()

    @property
    def was_interrupted(self) -> bool:
        """Whether a call or an alarm took the speaker after the context had started."""
        return self._resumed is not None and not self.is_starting and not self.is_running

    async def clock_moves(self) -> bool:
        """Whether the context's clock advances.

        This waits, as a speaker may take a second or two to wake.
        """
        before = self._context.currentTime
        for _try in range(20):
            await asyncio.sleep(0.1)
            if self._context.currentTime > before:
                return True
        return False

    def start(self) -> None:
        """Start the context. This has no effect outside a tap."""
        if self._resumed is None or not self.is_running:
            self._resumed = _unheeded(self._context.resume())

    def close(self) -> None:
        _unheeded(self._context.close())

    def play_effect(self, buffer: Any, pitch: float, gain: float) -> None:
        source = window.AudioBufferSourceNode.new(self._context, buffer=buffer, playbackRate=pitch)
        source.connect(window.GainNode.new(self._context, gain=gain)).connect(self._limiter)
        source.start()

    def play_voice(self, buffer: Any) -> Any:
        """Play a buffer of speech, and return its source, which can be stopped."""
        source = window.AudioBufferSourceNode.new(self._context, buffer=buffer)
        source.connect(self._context.destination)
        source.start()
        return source

    def duck(self, is_speaking: bool) -> None:
        """Lower the effects while a voice speaks.

        They give way at once and come back slowly, so they stay down between lines.
        """
        gain, seconds = (_DUCKED, 0.015) if is_speaking else (1, 0.25)
        self._ducker.gain.setTargetAtTime(gain, self._context.currentTime, seconds)


def _limited(sample: float) -> float:
    if abs(sample) <= _CLEAN:
        return sample
    room = _CEILING - _CLEAN
    return copysign(_CLEAN + room * tanh((abs(sample) - _CLEAN) / room), sample)


def _unheeded(promise: asyncio.Future[None]) -> asyncio.Future[None]:
    """Ignore the failure of an audio context's promise.

    A context refuses once it is closed, or when there is no speaker. Neither is an error.
    """
    promise.add_done_callback(lambda settled: settled.exception())
    return promise
