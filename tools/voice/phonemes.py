"""Spelling to sounds, with eSpeak NG."""

import logging
import re

import espeakng_loader
from phonemizer.backend import EspeakBackend
from phonemizer.backend.espeak.wrapper import EspeakWrapper

TIE = "^"
# Kokoro was trained with one symbol for each diphthong and affricate.
_SINGLE_SYMBOLS = {
    "a^ɪ": "I",
    "a^ʊ": "W",
    "e^ɪ": "A",
    "o^ʊ": "O",
    "ɔ^ɪ": "Y",
    "d^ʒ": "ʤ",
    "t^ʃ": "ʧ",
    "d^z": "ʣ",
    "t^s": "ʦ",
}
_ENGLISH_SYMBOLS = {"ə^l": "ᵊl", "ɚ": "əɹ", "ɜː": "ɜɹ", "ɹɹ": "ɹ", "ː": "", "ɾ": "T", "o": "ɔ"}
# Pairs of sounds that many speakers of the language do not tell apart.
_MERGED = {
    "en": {"ɐ": "ə", "ᵻ": "ɪ"},
    "es": {"β": "b", "ð": "d", "ɣ": "ɡ", "θ": "s", "ʎ": "ʝ", "ŋ": "n", "ɛ": "e", "j": "i"},
    "fr": {"œ̃": "ɛ̃", "ɛ": "e", "ɔ": "o", "œ": "ø", "ə": "ø", "j": "i"},
    "it": {"ɛ": "e", "ɔ": "o", "ɪ": "i", "ʊ": "u", "ɾ": "r", "j": "i"},
}


class Phonemes:
    """Turns one language's text into phonemes."""

    def __init__(self, accent: str) -> None:
        """`accent` is eSpeak's name for the language, such as en-us."""
        EspeakWrapper.set_library(espeakng_loader.get_library_path())
        EspeakWrapper.set_data_path(espeakng_loader.get_data_path())
        logger = logging.getLogger("phonemes")
        logger.setLevel(logging.ERROR)
        self._espeak = EspeakBackend(
            accent,
            preserve_punctuation=True,
            with_stress=True,
            tie=TIE,
            language_switch="remove-flags",
            logger=logger,
        )
        self._merged = _MERGED.get(accent.partition("-")[0], {})
        self._symbols = _SINGLE_SYMBOLS | (_ENGLISH_SYMBOLS if accent.startswith("en") else {})

    def of(self, text: str) -> str:
        """Return a text's sounds in Kokoro's symbols."""
        sounds = " ".join(self._espeak.phonemize([text.replace("’", "'")])).strip()
        for written, symbol in self._symbols.items():
            sounds = sounds.replace(written, symbol)
        return sounds.replace(TIE, "").replace("-", "")

    def are_alike(self, one: str, other: str) -> bool:
        """Whether two texts are the same words, or homophones."""
        # Commas keep eSpeak from joining words, which in French depends on how they are spelled.
        return _letters(one) == _letters(other) or any(
            self._bare(one, gap) == self._bare(other, gap) for gap in (" ", ", ")
        )

    def _bare(self, text: str, gap: str) -> str:
        """Return a text's sounds without what no listener spells: stress, length and breaks."""
        sounds = re.sub(r"[ˈˌː,\s]", "", self.of(gap.join(re.findall(r"[\w'’]+", text.lower()))))
        for sound, twin in self._merged.items():
            sounds = sounds.replace(sound, twin)
        return re.sub(r"(.)\1", r"\1", sounds)


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.casefold())
