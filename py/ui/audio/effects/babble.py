"""Nonsense talk. A character is a tone of voice, a few words and a way of singing them."""

from dataclasses import replace

from ui.audio.effects.parts import Curve, Recipe, Tone

_MELODIES = ((0, 4, 2, 7), (5, 0, 7, 4), (2, 7, 0, 5))
"""Semitones for the syllables of each take. None sinks to its lowest at the end, which is sad."""
_SYLLABLE: Curve = (0.1, 0.8, 1, 0.9, 0.6, 0.1)
"""The mouth opens from the consonant into the vowel, and closes again."""


def babble(voice: Tone, *phrases: str, lilt: float = 1, scoop: float = 2) -> Recipe:
    """Make the recipe for a character's babble.

    `voice` is one syllable long. A phrase is syllables of two letters, such as `ba-di-bu`.

    `lilt` stretches the melody. Each syllable rises by `scoop` semitones, and a robot's by none.
    """
    takes = [
        [_said(voice, phrase.split("-"), [lilt * step for step in melody], scoop)]
        for phrase, melody in zip(phrases, _MELODIES, strict=True)
    ]
    return Recipe(takes, spread=0.04)


def _said(voice: Tone, syllables: list[str], melody: Curve, scoop: float) -> Tone:
    points = len(_SYLLABLE)
    semitones = [
        melody[index % len(melody)] + scoop * point / points
        for index in range(len(syllables))
        for point in range(points)
    ]
    loudness = list(_SYLLABLE) * len(syllables)
    return replace(
        voice,
        seconds=voice.seconds * len(syllables),
        hertz=[voice.hertz[0] * 2 ** (semitone / 12) for semitone in semitones],
        mouth="".join(syllable.ljust(points, syllable[-1]) for syllable in syllables),
        shape=[0, *loudness[1:-1], 0],
    )
