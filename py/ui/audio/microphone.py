"""Records one word or name. The microphone is on only for that long."""

import asyncio
from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from engine.i18n import _
from storage.browser import events
from ui.audio import recordings
from ui.audio.sound import Sound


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
    try:
        with sound.microphone_in_use():
            stream = await window.navigator.mediaDevices.getUserMedia(to_js({"audio": True}))
            try:
                voice = b"" if stop.is_set() else await _listen(stream, stop, on_start, seconds)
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
    if not voice:
        raise NothingHeard(_("Nothing was heard. Try again, closer to the microphone."))
    return voice


async def _listen(
    stream: Any, stop: asyncio.Event, on_start: Callable[[], object], seconds: float
) -> bytes:
    recorder = window.MediaRecorder.new(stream)
    recorder.start()
    recorded = asyncio.ensure_future(events.first(recorder, "dataavailable"))
    on_start()
    timer = asyncio.get_event_loop().call_later(seconds, stop.set)
    try:
        await stop.wait()
    finally:
        timer.cancel()
        recorder.stop()
    sound = await (await recorded).data.arrayBuffer()
    try:  # decoding also brings it to our rate
        decoded = await window.OfflineAudioContext.new(1, 1, recordings.RATE).decodeAudioData(sound)
    except JsException:  # stopped before there was any sound
        return b""
    return recordings.wav(memoryview(decoded.getChannelData(0).to_bytes()).cast("f"))
