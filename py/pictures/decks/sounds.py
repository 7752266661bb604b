"""Finds the speech sounds of English in the names of the pictures."""

from collections.abc import Mapping, Sequence

from pictures.decks.targets import Place, Target, names, words_of

Pronunciations = Mapping[str, str]
"""Each word's phones as in the CMU Pronouncing Dictionary, such as `K AE1 T` for “cat”."""

CONSONANTS = {
    "B": "b", "CH": "ch", "D": "d", "DH": "voiced-th", "F": "f", "G": "g", "HH": "h", "JH": "j",
    "K": "k", "L": "l", "M": "m", "N": "n", "NG": "ng", "P": "p", "R": "r", "S": "s", "SH": "sh",
    "T": "t", "TH": "th", "V": "v", "W": "w", "Y": "y", "Z": "z", "ZH": "zh",
}  # fmt: skip
VOWELS = {
    "AE": "a", "EH": "e", "IH": "i", "AA": "o", "AH": "u", "EY": "ay", "IY": "ee", "AY": "igh",
    "OW": "oa", "UW": "oo", "UH": "short-oo", "AO": "aw", "AW": "ow", "OY": "oy", "ER": "er",
}  # fmt: skip
SPELLINGS = CONSONANTS | VOWELS
"""How a teacher writes each phone."""
_PLACES: tuple[Place, ...] = ("initial", "medial", "final")


def targets_with(phone: str, pronunciations: Pronunciations) -> list[Target]:
    """Return the names that have a speech sound.

    The plainest example comes first: a short word that is spelled as it sounds.
    """
    found = [
        name._replace(word=word, places=places)
        for name in names()
        for word in words_of(name)
        if (places := places_of(phone, pronunciations[word].split()))
    ]
    letters = SPELLINGS[phone]

    def obscurity(target: Target) -> tuple[int, ...]:
        is_initial = "initial" in target.places
        return letters not in target.word, not is_initial, not target.part, len(target.message)

    return sorted(found, key=obscurity)


def places_of(phone: str, phones: Sequence[str]) -> tuple[Place, ...]:
    """Return where a sound comes in a word: at the start, in the middle or at the end.

    An unstressed vowel is too faint to practise, except for the “er” of “flower”.
    """
    forms = (phone, f"{phone}1", f"{phone}2", *(["ER0"] if phone == "ER" else []))
    stretches = (phones[:1], phones[1:-1], phones[-1:])
    return tuple(
        place
        for place, stretch in zip(_PLACES, stretches, strict=True)
        if any(each in forms for each in stretch)
    )
