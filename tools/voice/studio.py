"""Makes a clip and has it checked, with further takes if it is misheard."""

import os
from functools import cached_property
from pathlib import Path

from tools.voice import audio
from tools.voice.casting import Casting
from tools.voice.listener import REVISIONS, Listener
from tools.voice.packs import Clip
from tools.voice.phonemes import Phonemes
from tools.voice.speaker import Speaker

PACE = 0.87
"""Of the voice's own. Asked to speak slowly, Kokoro adds stray sounds, so it is slowed after."""
TAKES = ((1.0, True), (0.9, False), (1.1, True))
"""Kokoro's speed, and whether it is given the closing punctuation. Each comes out differently."""


class Studio:
    """The models are fetched and loaded only once there is a clip to make."""

    def __init__(
        self, language: str, casting: Casting, kokoro: Path | None, whisper: Path | None
    ) -> None:
        self._language = language
        self._casting = casting
        self._kokoro = kokoro
        self._whisper = whisper
        self._threads = int(os.environ.get("OMP_NUM_THREADS", "0"))
        self._phonemes = Phonemes(casting.accent)

    @cached_property
    def _speaker(self) -> Speaker:
        return Speaker(self._casting.voice, self._kokoro, self._threads)

    @cached_property
    def _listeners(self) -> list[Listener]:
        return [
            Listener(model, self._language, self._whisper, self._threads) for model in REVISIONS
        ]

    def make(self, text: str) -> Clip:
        """The first take that is heard rightly, or else the first of all."""
        spelling = self._casting.respelled(text).lstrip("¡¿")
        ended = spelling if spelling[-1] in ".!?…" else f"{spelling}."
        misheard = []
        for speed, is_punctuated in TAKES:
            phonemes = self._phonemes.of(
                ended if is_punctuated else ended.rstrip(".! \u00a0\u202f")
            )
            sound = audio.clip(audio.at_tempo(self._speaker.say(phonemes, speed), PACE / speed))
            for listener in self._listeners:
                take = Clip(sound, self._casting.source(text), listener.hear(sound))
                if (take := self.judged(text, take)).misheard_as is None:
                    return take
            misheard.append(take)
        return misheard[0]

    def judged(self, text: str, clip: Clip) -> Clip:
        """Clears the verdict of a clip that was only taken for a homophone."""
        if clip.misheard_as is None:
            return clip
        meant, heard = map(self._casting.without_homophones, (text, clip.misheard_as))
        return clip._replace(misheard_as=None) if self._phonemes.are_alike(meant, heard) else clip
