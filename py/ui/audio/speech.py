"""One queue of spoken lines. Each is said by a recording, by our clip or by the device's voice."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple

from engine.lines import Line, in_language
from engine.seats import Seat
from storage.browser import blobs
from storage.preferences import Preferences
from ui.audio.device_voice import DeviceVoice
from ui.audio.packs import Packs
from ui.audio.sound import Sound
from ui.device.languages import Languages
from ui.motion.animator import Motion
from ui.page.tasks import Task, Tasks

SAY_IT_FIRST_SECONDS = 2.5
_PATIENCE_SECONDS = 0.5
"""A database that is slow to give a recording must not hold up the game."""
_RATES = {"slow": 0.8, "quick": 1.1}
_BREATHS = {"slow": 0.7, "quick": 0.1}
"""Seconds of silence after a clip. Playing it at another rate would change its pitch."""
_COMMA_SECONDS = 0.12
"""The silence after an animal's name. With the clips' own margins, it lasts as long as a comma."""


class Voices(NamedTuple):
    """Everyone who can say a line."""

    packs: Packs
    device: DeviceVoice
    recorded_name: Callable[[Seat], Awaitable[bytes]]
    recorded_word: Callable[[str], Awaitable[bytes]]


class Speech:
    """Says lines aloud, one after another."""

    def __init__(
        self,
        tasks: Tasks,
        preferences: Preferences,
        languages: Languages,
        motion: Motion,
        sound: Sound,
        voices: Voices,
    ) -> None:
        self.packs, self.device, self._recorded_name, self._recorded_word = voices
        self._tasks = tasks
        self._preferences = preferences
        self._languages = languages
        self._motion = motion
        self._sound = sound
        self._queue: deque[Line] = deque()
        self._speaker: Task | None = None

    def with_second_language(self, lines: Iterable[Line]) -> list[Line]:
        """Return the lines in the family's own words, with a translation after each to learn."""
        languages, second = self._languages, self._languages.second
        pause = SAY_IT_FIRST_SECONDS if self._preferences.current.say_it_first else 0
        both = []
        for line in lines:
            both.append(self._in_own_words(line))
            if second and line.key and not line.is_repeat:
                text = languages.shipped_word(second, line)
                learned = in_language(text, line.key, second, pause)
                if text or languages.own_word(learned).is_given:
                    both.append(self._in_own_words(learned))
        return both

    def say(self, lines: Iterable[Line]) -> None:
        settings = self._preferences.current
        if settings.muted or not settings.speech:
            return
        self._queue.extend(lines)
        if self._speaker is None or self._speaker.done():
            self._speaker = self._tasks.spawn(self._speak_all())

    def say_now(self, *lines: Line) -> None:
        """Say lines at once, cutting short whatever is being said."""
        self.hush()
        self.say(lines)

    async def finished(self) -> None:
        while self._speaker and not self._speaker.done():
            await asyncio.wait([self._speaker])

    def hush(self) -> None:
        self._queue.clear()
        if self._speaker and self._speaker.cancel():
            self.device.stop()
        self._speaker = None

    def unlock(self) -> None:
        """Let the device's voice speak. Call it inside a tap."""
        if not self._preferences.current.muted:
            self.device.unlock()

    def fall_silent(self) -> None:
        """Stop speaking, as the page has gone to the background."""
        self.device.lock()
        self.hush()

    def has_voice(self, language: str) -> bool:
        return self.packs.speaks(language) or self.device.speaks(language)

    async def _speak_all(self) -> None:
        while self._queue:
            line = self._queue.popleft()
            if line.pause:
                await asyncio.sleep(line.pause)
            await self._speak(line)

    async def _speak(self, line: Line) -> None:
        if line.recording is not None and await self._sound.play_recording(line.recording):
            return
        if line.to and await self._play_recorded(self._recorded_name(line.to)):
            line = line._replace(text=line.after_name, said=(), ours=line.after_name, to=None)
        if own := self._languages.own_word(line).sound:
            if line.to:  # Their animal still tells a child that it is they who are meant.
                await self._play_clips(line._replace(said=line.said[:1]), self._languages.code)
            if await self._play_recorded(self._recorded_word(own)):
                return
        line = self._in_own_words(line)
        voices = [self._play_clips, self._ask_device]
        if self._preferences.current.device_voice:
            voices.reverse()
        for voice in voices:
            if await voice(line, line.language or self._languages.code):
                return

    def _in_own_words(self, line: Line) -> Line:
        typed = self._languages.own_word(line).text
        return line._replace(text=typed, said=(), ours="") if typed else line

    async def _play_recorded(self, stored: Awaitable[bytes]) -> bool:
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                sound = await stored
        except TimeoutError:
            return False
        return bool(sound) and await self._sound.play_recording(blobs.make(sound))

    async def _play_clips(self, line: Line, language: str) -> bool:
        """Play a line's clips.

        Returns False, with nothing played, unless all of them can be had.
        """
        buffers = []
        for text in line.clips:
            clip = self.packs.clip(language, text) if self._sound.is_on else None
            if clip is None or (buffer := await self._sound.decode(clip)) is None:
                return False
            buffers.append(buffer)
        for number, buffer in enumerate(buffers):
            if number and line.after_name:
                await asyncio.sleep(_COMMA_SECONDS)
            if not await self._sound.play_clip(buffer):
                return False
        await asyncio.sleep(_BREATHS.get(self._motion.pace, 0.3))
        return True

    async def _ask_device(self, line: Line, language: str) -> bool:
        with self._sound.ducked():
            return await self.device.say(line, language, _RATES.get(self._motion.pace, 0.95))
