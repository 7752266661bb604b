"""What a sound is made of: tones, noises, and repeats of those."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal

Curve = Sequence[float]
"""Values that are spread evenly over the length of a part, which glides from each to the next."""

STRUCK: Curve = ()
"""The shape of a sound that is loud at once, and then dies away."""
SWELL: Curve = (0, 0.4, 1, 0.6, 0.2, 0)
FADING: Curve = (0, 1, 0.9, 0.8, 0.65, 0.5, 0.4, 0.3, 0.2, 0.12, 0.05, 0)
HELD: Curve = (0, 1, 1, 1, 0.9, 0.9, 0.8, 0.7, 0.4, 0)

FORMANTS = {
    "a": (800, 1250),
    "e": (520, 1950),
    "i": (320, 2400),
    "o": (500, 880),
    "u": (340, 780),
    "b": (220, 800),
    "d": (240, 1750),
    "g": (240, 2100),
    "l": (360, 1250),
    "m": (260, 1000),
    "w": (290, 620),
    "y": (270, 2300),
}
"""The two lowest resonances, in hertz, of a grown-up's mouth as it says each letter."""


@dataclass(frozen=True)
class Source:
    """What tones and noises share: a length, a start and a loudness over time."""

    seconds: float
    _: KW_ONLY
    at: float = 0
    gain: float = 1
    shape: Curve = STRUCK
    """How loud it is over time. It must start and end at 0, or it would click."""
    flutter: float = 0
    """How many times a second its loudness trembles."""


@dataclass(frozen=True)
class Tone(Source):
    """A wave that glides through some pitches."""

    hertz: Curve
    wave: Literal["sine", "triangle", "square", "sawtooth"] = "sine"
    mouth: str = ""
    """Letters of `FORMANTS` to sing the tone through."""
    size: float = 1
    """The size of the mouth. A child's is about 0.8."""
    vibrato: tuple[float, float] | None = None
    """How many times a second the pitch sways, and by how many semitones."""


@dataclass(frozen=True)
class Noise(Source):
    """A band of noise that glides through some pitches."""

    hertz: Curve
    """The middle of the band that is let through."""
    sharpness: float = 1
    """The filter's Q. At 1 it hisses, and at 10 it nearly whistles."""


@dataclass(frozen=True)
class Repeat:
    """Parts that are rendered once and played several times, which is cheap for a long tune."""

    parts: Sequence["Part"]
    times: Sequence[float]
    pitches: Sequence[float]
    gain: float = 1


Part = Tone | Noise | Repeat


@dataclass(frozen=True)
class Recipe:
    """A whole sound effect, in one or more versions."""

    takes: Sequence[Sequence[Part]]
    """Versions of the sound, which are played in turn."""
    level: float = 1
    """All sounds are made equally loud. One that is heard very often asks for less."""
    spread: float = 0.06
    """How far the pitch may stray each time, as a fraction."""


def mix(*parts: Part, level: float = 1) -> Recipe:
    return Recipe([parts], level)


def run(parts: Sequence[Part], gap: float, pitches: Curve, gain: float = 1) -> Repeat:
    """Repeat the parts once at each pitch, `gap` seconds apart."""
    return Repeat(parts, [gap * index for index in range(len(pitches))], pitches, gain)
