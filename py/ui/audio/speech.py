"""One queue of spoken lines, in voices that run on the device."""

import asyncio
from collections import deque
from collections.abc import Iterable
from functools import cache
from typing import Any

from js import navigator, window
from pyodide.ffi import create_proxy

from engine.lines import Line
from ui.audio import sound
from ui.device import languages, preferences
from ui.page import motion, tasks

SAY_IT_FIRST_SECONDS = 2.5
_RATES = {"slow": 0.8, "quick": 1.1}
_NOVELTY = ("eloquence", "speech.synthesis.voice")
"""Marks of Apple's joke and robot voices."""

_queue: deque[Line] = deque()
_speaker: tasks.Task | None = None
_unlocked = False


def with_second_language(lines: Iterable[Line]) -> list[Line]:
    """Each word to learn is followed by its translation."""
    second = languages.second()
    pause = SAY_IT_FIRST_SECONDS if preferences.current().say_it_first else 0
    both = []
    for line in lines:
        both.append(line)
        if second and line.word:
            both.append(Line(languages.in_second(line.word), language=second, pause=pause))
    return both


def say(lines: Iterable[Line]) -> None:
    global _speaker
    settings = preferences.current()
    if settings.muted or not settings.speech:
        return
    _queue.extend(lines)
    if _speaker is None or _speaker.done():
        _speaker = tasks.spawn(_speak_all())


async def finished() -> None:
    while _speaker and not _speaker.done():
        await asyncio.wait([_speaker])


def hush() -> None:
    global _speaker
    _queue.clear()
    if _speaker and _speaker.cancel() and _synthesis():
        _synthesis().cancel()
    _speaker = None


def unlock() -> None:
    """Call inside a tap: Safari speaks later only if it has once been asked to during one."""
    global _unlocked
    if not _unlocked and not preferences.current().muted and (voice := _voice(languages.code())):
        _unlocked = True
        _synthesis().resume()
        if _speaker is None or _speaker.done():
            _synthesis().speak(_utterance("", voice))


def fall_silent() -> None:
    """The page has gone to the background, and has to be unlocked anew."""
    global _unlocked
    _unlocked = False
    hush()


def has_voice(language: str) -> bool:
    return _voice(language) is not None


@cache
def _synthesis() -> Any:
    return getattr(window, "speechSynthesis", None)


async def _speak_all() -> None:
    while _queue:
        line = _queue.popleft()
        if line.pause:
            await asyncio.sleep(line.pause)
        if line.recording is not None and await sound.play_recording(line.recording):
            continue
        if voice := _voice(line.language or languages.code()):
            await _speak(line.text.replace("\u2068", "").replace("\u2069", ""), voice)


async def _speak(text: str, voice: Any) -> None:
    ended = asyncio.Event()
    utterance = _utterance(text, voice)
    utterance.onend = utterance.onerror = on_end = create_proxy(lambda _event: ended.set())
    _synthesis().speak(utterance)
    try:
        # Some voices never report their end.
        await asyncio.wait_for(ended.wait(), (1.5 + 0.1 * len(text)) / utterance.rate)
    except TimeoutError:
        _synthesis().cancel()
    finally:
        utterance.onend = utterance.onerror = None
        on_end.destroy()


def _utterance(text: str, voice: Any) -> Any:
    utterance = window.SpeechSynthesisUtterance.new(text)
    utterance.voice = voice
    utterance.lang = voice.lang
    utterance.rate = _RATES.get(motion.pace(), 0.95)
    return utterance


def _voice(language: str) -> Any:
    """The best local voice, or None. A network voice fails offline and sends the text away."""
    voices = _synthesis().getVoices() if _synthesis() else ()  # they come and go, so no cache
    wanted = _tag(language).split("-")[0]
    local = (v for v in voices if v.localService and _tag(v.lang).split("-")[0] == wanted)
    return max(local, key=_merit, default=None)


def _merit(voice: Any) -> tuple[bool, ...]:
    return (
        not any(mark in getattr(voice, "voiceURI", "") for mark in _NOVELTY),
        _tag(voice.lang) in map(_tag, navigator.languages),
        bool(getattr(voice, "default", False)),
    )


def _tag(language: str) -> str:
    return language.replace("_", "-").lower()
