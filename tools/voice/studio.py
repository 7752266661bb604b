"""Makes a clip and has it checked."""

import os
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from tools.voice import audio
from tools.voice.casting import Casting
from tools.voice.listener import REVISIONS, Listener
from tools.voice.packs import Clip
from tools.voice.phonemes import Phonemes
from tools.voice.speaker import Speaker

PACE = 0.87
"""The tempo that speech is slowed to afterwards. Asked to be slow, Kokoro adds stray sounds."""


class Take(NamedTuple):
    """A way to ask for a line. Each comes out a little differently."""

    speed: float
    ending: str | None = None
    """The punctuation to close the line with, in place of its own."""
    is_level: bool = False
    """Whether to leave out stress marks, in a language that can do without them."""
    least_style: int = 0
    """A short line is said as steadily as one with this many sounds."""


TAKES = (
    Take(1.0),
    Take(1.0, least_style=100),
    Take(1.12, least_style=50),
    Take(1.05, "!", is_level=True, least_style=160),
    Take(0.92, "", is_level=True),
    Take(0.85, "", least_style=70),
)


class Studio:
    """Makes and checks one language's clips.

    The models are fetched and loaded only once there is a clip to make.
    """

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

    def make(self, text: str, number: int) -> Clip:
        """Make one of the `TAKES` of a line, and return the clip with its verdict."""
        take = TAKES[number]
        words = self._casting.respelled(text).lstrip("¡¿")
        if take.ending is not None:
            words = words.rstrip(".! \u00a0\u202f")
        ending = "." if take.ending is None else take.ending
        phonemes = self._phonemes.of(words if words[-1] in ".!?…" else words + ending)
        if take.is_level and not self._casting.has_word_stress:
            phonemes = phonemes.replace("ˈ", "").replace("ˌ", "")
        samples = self._speaker.say(phonemes, take.speed, take.least_style)
        sound = audio.clip(audio.at_tempo(samples, PACE / take.speed))
        quick, better = self._listeners
        for listener, hastily in ((quick, True), (better, True), (better, False)):
            heard = listener.hear(sound, hastily=hastily)
            clip = Clip(sound, self._casting.source(text), heard, number + 1)
            if (clip := self.judged(text, clip)).misheard_as is None:
                break
        return clip

    def judged(self, text: str, clip: Clip) -> Clip:
        """Clears the verdict of a clip that was only taken for a homophone."""
        if clip.misheard_as is None:
            return clip
        meant, heard = map(self._casting.without_homophones, (text, clip.misheard_as))
        return clip._replace(misheard_as=None) if self._phonemes.are_alike(meant, heard) else clip
