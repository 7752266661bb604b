"""Records one word or name. The microphone is on only for that long."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from engine.i18n import _
from storage.browser import events
from ui.audio import recordings
from ui.audio.sound import Sound

_MOMENT_SECONDS = 0.05


class NoRecording(Exception):
    """The error for a recording that could not be made. Its message is fit to show."""


class NothingHeard(NoRecording):
    """The microphone worked, but nobody spoke."""


async def record(
    sound: Sound,
    stop: asyncio.Event,
    on_start: Callable[[], object],
    seconds: float = recordings.SECONDS,
) -> bytes:
    """Record until `stop` is set or the time is up, and return a WAV."""
    samples = await _samples(sound, stop, lambda _stream: on_start(), seconds, recordings.RATE)
    if not (voice := recordings.wav(samples)):
        raise _nothing_heard()
    return voice


async def record_until_quiet(
    sound: Sound, stop: asyncio.Event, on_start: Callable[[], object], rate: int
) -> list[int]:
    """Record until the speaker falls silent, and return the samples of what they said."""
    watchers = []

    def started(stream: Any) -> None:
        watchers.append(asyncio.ensure_future(_stop_when_quiet(stream, stop)))
        on_start()

    try:
        samples = await _samples(sound, stop, started, recordings.SECONDS, rate)
    finally:
        for watcher in watchers:
            watcher.cancel()
    if not (voice := recordings.spoken(samples, rate)):
        raise _nothing_heard()
    return voice


async def _samples(
    sound: Sound, stop: asyncio.Event, on_start: Callable[[Any], object], seconds: float, rate: int
) -> Sequence[float]:
    try:
        with sound.microphone_in_use():
            stream = await window.navigator.mediaDevices.getUserMedia(to_js({"audio": True}))
            try:
                if stop.is_set():
                    return ()
                return await _decoded(await _listen(stream, stop, on_start, seconds), rate)
            finally:
                for track in stream.getTracks():
                    track.stop()
    except (JsException, AttributeError):
        raise NoRecording(
            _(
                "The microphone could not be used. Allow it in the browser’s settings, "
                "or go on without a recording."
            )
        ) from None


async def _listen(
    stream: Any, stop: asyncio.Event, on_start: Callable[[Any], object], seconds: float
) -> Any:
    recorder = window.MediaRecorder.new(stream)
    recorder.start()
    recorded = asyncio.ensure_future(events.first(recorder, "dataavailable"))
    on_start(stream)
    timer = asyncio.get_event_loop().call_later(seconds, stop.set)
    try:
        await stop.wait()
    finally:
        timer.cancel()
        recorder.stop()
    return await (await recorded).data.arrayBuffer()


async def _decoded(sound: Any, rate: int) -> Sequence[float]:
    try:  # Decoding also brings it to our rate.
        decoded = await window.OfflineAudioContext.new(1, 1, rate).decodeAudioData(sound)
    except JsException:  # It was stopped before there was any sound.
        return ()
    return memoryview(decoded.getChannelData(0).to_bytes()).cast("f")


async def _stop_when_quiet(stream: Any, stop: asyncio.Event) -> None:
    context = window.AudioContext.new()
    analyser = context.createAnalyser()
    context.createMediaStreamSource(stream).connect(analyser)
    moment, levels = window.Float32Array.new(analyser.fftSize), list[float]()
    try:
        while not recordings.has_ended(levels, _MOMENT_SECONDS):
            await asyncio.sleep(_MOMENT_SECONDS)
            analyser.getFloatTimeDomainData(moment)
            levels.append(max(memoryview(moment.to_bytes()).cast("f")))
        stop.set()
    finally:
        context.close()


def _nothing_heard() -> NothingHeard:
    return NothingHeard(_("Nothing was heard. Try again, closer to the microphone."))
