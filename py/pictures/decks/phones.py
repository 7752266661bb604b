"""The speech sounds of English, and where in a name each is heard."""

from collections.abc import Sequence
from typing import Literal

Place = Literal["start", "middle", "end"]
PLACES: tuple[Place, ...] = ("start", "middle", "end")

CONSONANTS = {
    "b": "B", "ch": "CH", "d": "D", "f": "F", "g": "G", "h": "HH", "j": "JH", "k": "K", "l": "L",
    "m": "M", "n": "N", "ng": "NG", "p": "P", "r": "R", "s": "S", "sh": "SH", "t": "T", "th": "TH",
    "v": "V", "voiced-th": "DH", "w": "W", "y": "Y", "z": "Z", "zh": "ZH",
}  # fmt: skip
"""Each consonant as a teacher writes it, and its phone in the CMU Pronouncing Dictionary."""
VOWELS = {
    "a": "AE", "e": "EH", "i": "IH", "o": "AA", "u": "AH", "ay": "EY", "ee": "IY", "igh": "AY",
    "oa": "OW", "oo": "UW", "short-oo": "UH", "aw": "AO", "ow": "AW", "oy": "OY", "er": "ER",
}  # fmt: skip
BLENDS = {
    "s-blends": {("S", second) for second in ("K", "L", "M", "N", "P", "T", "W")},
    "r-blends": {(first, "R") for first in ("B", "D", "F", "G", "K", "P", "T", "TH")},
    "l-blends": {(first, "L") for first in ("B", "F", "G", "K", "P", "S")},
}
"""Pairs of consonants that are harder together than alone, and so are practised apart."""
SOUNDS = (*CONSONANTS, *BLENDS, *VOWELS)

_BLENDED = {("K", "S"), ("P", "S"), ("T", "S")}.union(*BLENDS.values())


def places_of(sound: str, phones: Sequence[str]) -> set[Place]:
    """Return where one of `SOUNDS` is heard in the phones of a whole name.

    A consonant does not count inside a blend. Nor does an unstressed vowel, which is too faint to
    practise, except for the “er” of “flower”.
    """
    pairs = {index: (phones[index], phones[index + 1]) for index in range(len(phones) - 1)}
    if sound in BLENDS:
        spans = [(index, index + 1) for index, pair in pairs.items() if pair in BLENDS[sound]]
    else:
        spans = [
            (index, index)
            for index, phone in enumerate(phones)
            if phone in _forms(sound)
            and _BLENDED.isdisjoint((pairs.get(index - 1), pairs.get(index)))
        ]
    return {
        "start" if first == 0 else "end" if last == len(phones) - 1 else "middle"
        for first, last in spans
    }


def _forms(sound: str) -> list[str]:
    if sound in CONSONANTS:
        return [CONSONANTS[sound]]
    return [VOWELS[sound] + stress for stress in ("012" if sound == "er" else "12")]
