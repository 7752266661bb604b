"""One queue of spoken lines, in voices that run on the device."""

import asyncio
from collections import deque
from collections.abc import Iterable
from typing import Any

from js import navigator, window
from pyodide.ffi import create_proxy

from engine.lines import Line
from ui.audio.sound import Sound
from ui.device.languages import Languages
from ui.device.preferences import Preferences
from ui.page.motion import Motion
from ui.page.tasks import Task, Tasks

SAY_IT_FIRST_SECONDS = 2.5
_RATES = {"slow": 0.8, "quick": 1.1}
_NOVELTY = ("eloquence", "speech.synthesis.voice")
"""Marks of Apple's joke and robot voices."""


class Speech:
    def __init__(
        self,
        tasks: Tasks,
        preferences: Preferences,
        languages: Languages,
        motion: Motion,
        sound: Sound,
    ) -> None:
        self._tasks = tasks
        self._preferences = preferences
        self._languages = languages
        self._motion = motion
        self._sound = sound
        self._synthesis = getattr(window, "speechSynthesis", None)
        self._queue: deque[Line] = deque()
        self._speaker: Task | None = None
        self._unlocked = False

    def with_second_language(self, lines: Iterable[Line]) -> list[Line]:
        """Each word to learn is followed by its translation."""
        second = self._languages.second
        pause = SAY_IT_FIRST_SECONDS if self._preferences.current.say_it_first else 0
        both = []
        for line in lines:
            both.append(line)
            if second and line.word:
                both.append(
                    Line(self._languages.in_second(line.word), language=second, pause=pause)
                )
        return both

    def say(self, lines: Iterable[Line]) -> None:
        settings = self._preferences.current
        if settings.muted or not settings.speech:
            return
        self._queue.extend(lines)
        if self._speaker is None or self._speaker.done():
            self._speaker = self._tasks.spawn(self._speak_all())

    def say_now(self, *lines: Line) -> None:
        """Cut short whatever is being said."""
        self.hush()
        self.say(lines)

    async def finished(self) -> None:
        while self._speaker and not self._speaker.done():
            await asyncio.wait([self._speaker])

    def hush(self) -> None:
        self._queue.clear()
        if self._speaker and self._speaker.cancel() and self._synthesis:
            self._synthesis.cancel()
        self._speaker = None

    def unlock(self) -> None:
        """Call inside a tap: Safari speaks later only if it has once been asked to during one."""
        if self._unlocked or self._preferences.current.muted or not self._synthesis:
            return
        if voice := self._voice(self._languages.code):
            self._unlocked = True
            self._synthesis.resume()
            if self._speaker is None or self._speaker.done():
                self._synthesis.speak(self._utterance("", voice))

    def fall_silent(self) -> None:
        """The page has gone to the background, and has to be unlocked anew."""
        self._unlocked = False
        self.hush()

    def has_voice(self, language: str) -> bool:
        return self._voice(language) is not None

    async def _speak_all(self) -> None:
        while self._queue:
            line = self._queue.popleft()
            if line.pause:
                await asyncio.sleep(line.pause)
            if line.recording is not None and await self._sound.play_recording(line.recording):
                continue
            if voice := self._voice(line.language or self._languages.code):
                await self._speak(line.text.replace("\u2068", "").replace("\u2069", ""), voice)

    async def _speak(self, text: str, voice: Any) -> None:
        assert self._synthesis
        ended = asyncio.Event()
        utterance = self._utterance(text, voice)
        utterance.onend = utterance.onerror = on_end = create_proxy(lambda _event: ended.set())
        self._synthesis.speak(utterance)
        try:
            # Some voices never report their end.
            await asyncio.wait_for(ended.wait(), (1.5 + 0.1 * len(text)) / utterance.rate)
        except TimeoutError:
            self._synthesis.cancel()
        finally:
            utterance.onend = utterance.onerror = None
            on_end.destroy()

    def _utterance(self, text: str, voice: Any) -> Any:
        utterance = window.SpeechSynthesisUtterance.new(text)
        utterance.voice = voice
        utterance.lang = voice.lang
        utterance.rate = _RATES.get(self._motion.pace, 0.95)
        return utterance

    def _voice(self, language: str) -> Any:
        """The best local voice, or None. A network voice fails offline and sends the text away."""
        voices = self._synthesis.getVoices() if self._synthesis else ()  # They come and go.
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
