"""The device's voices, through the browser's speech synthesis."""

import asyncio
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy

from engine.lines import Line
from ui.device.platform import tells_local_voices_apart
from ui.page.stage import Stage

_NOVELTY = ("eloquence", "speech.synthesis.voice")
"""Marks of Apple's joke and robot voices."""
_OTHER_CODES = {"zh-hk": "yue", "nb": "no", "tl": "fil", "in": "id", "iw": "he"}
"""What some devices call a voice's language, and what we do."""


class DeviceVoice:
    """Speaks text in one of the device's own voices."""

    def __init__(self, stage: Stage) -> None:
        self._synthesis: Any = getattr(window, "speechSynthesis", None)
        self._has_spoken = False
        self._on_start = create_proxy(self._started)
        if self._synthesis:
            self._synthesis.onvoiceschanged = create_proxy(lambda _: stage.tell_screen("voices"))
            self._synthesis.getVoices()  # Android starts to load them only once it is asked.

    def speaks(self, language: str) -> bool:
        return self._voice(language) is not None

    def unlock(self) -> None:
        """Get the browser's leave to speak. Call it inside every tap.

        WebKit drops every line in silence until it has been asked to speak during a tap. Only the
        start of a line shows that this has worked.
        """
        if self._synthesis and not self._has_spoken:
            self._synthesis.resume()
            self._synthesis.speak(self._utterance(""))

    def lock(self) -> None:
        """Note that speech must be unlocked anew, as the page has gone to the background."""
        self._has_spoken = False

    def stop(self) -> None:
        if self._synthesis:
            self._synthesis.cancel()

    async def say(self, line: Line, language: str, rate: float) -> bool:
        """Speak a line to its end. Returns False if no voice has the language, or may say it."""
        text = line.text if tells_local_voices_apart() else line.ours
        if not text or (voice := self._voice(language)) is None:
            return False
        ended = asyncio.Event()
        utterance = self._utterance(text.replace("\u2068", "").replace("\u2069", ""))
        utterance.voice, utterance.lang, utterance.rate = voice, voice.lang, rate
        utterance.onend = utterance.onerror = on_end = create_proxy(lambda _event: ended.set())
        self._synthesis.speak(utterance)
        try:
            # Some voices never report their end.
            await asyncio.wait_for(ended.wait(), (1.5 + 0.1 * len(text)) / rate)
        except TimeoutError:
            self.stop()
        finally:
            utterance.onend = utterance.onerror = None
            on_end.destroy()
        return True

    def _utterance(self, text: str) -> Any:
        utterance = window.SpeechSynthesisUtterance.new(text)
        utterance.onstart = self._on_start
        return utterance

    def _started(self, _event: object) -> None:
        self._has_spoken = True

    def _voice(self, language: str) -> Any:
        """Return the best voice that is marked local, or None. A network voice fails offline."""
        voices = self._synthesis.getVoices() if self._synthesis else ()  # Voices come and go.
        local = (v for v in voices if v.localService and _spoken(v.lang) == _spoken(language))
        return max(local, key=_merit, default=None)


def _merit(voice: Any) -> tuple[bool, ...]:
    return (
        not any(mark in getattr(voice, "voiceURI", "") for mark in _NOVELTY),
        _tag(voice.lang) in map(_tag, window.navigator.languages),
        bool(getattr(voice, "default", False)),
    )


def _spoken(language: str) -> str:
    """Return which language a code stands for, whatever its script or country."""
    tag = _tag(language)
    return _OTHER_CODES.get(tag[:5]) or _OTHER_CODES.get(first := tag.split("-")[0], first)


def _tag(language: str) -> str:
    return language.replace("_", "-").lower()
