"""Two instruments, and tunes for them written as note names."""

from collections.abc import Sequence

from ui.audio.effects.parts import Noise, Part, Recipe, Repeat, Tone

_C5 = 523.25
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}

# A marimba's bar is carved so that its overtones lie near 4 and 10 times the note.
MARIMBA = (
    Tone(1.0, [_C5]),
    Tone(0.25, [_C5 * 3.98], gain=0.22),
    Tone(0.07, [_C5 * 9.9], gain=0.04),
    Noise(0.03, [900], gain=0.7),
)
# A plain metal bar has them at 2.76 and 5.4 times. The twin, a little off, makes it shimmer.
CHIME = (
    Tone(1.4, [_C5]),
    Tone(1.4, [_C5 * 1.005], gain=0.4),
    Tone(0.6, [_C5 * 2.76], gain=0.2),
)


def notes(instrument: Sequence[Part], beat: float, score: str, gain: float = 1) -> Repeat:
    """Play a score on an instrument.

    Each word of the score is a beat: a note such as `C5`, a chord `C5+E5`, or a rest `-`.
    """
    struck = [
        (index * beat, _pitch(note))
        for index, word in enumerate(score.split())
        if word != "-"
        for note in word.split("+")
    ]
    return Repeat(instrument, [time for time, _ in struck], [pitch for _, pitch in struck], gain)


def tune(
    beat: float, *scores: str, instrument: Sequence[Part] = MARIMBA, level: float = 1
) -> Recipe:
    """Make a recipe whose scores take turns.

    Tunes ring on into each other, so they vary by their scores and stay in pitch.
    """
    return Recipe([[notes(instrument, beat, score)] for score in scores], level, spread=0.003)


def _pitch(note: str) -> float:
    letter, octave = note[0], int(note[1])
    return 2 ** (octave - 5 + _SEMITONES[letter] / 12)
