"""The words that class lists use for their headings and titles, in all our languages at once."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from enum import Enum, auto

from engine.i18n import N_

# Translators: headings of a class list's column of first names. In this list and the next seven,
# give as many words as schools use, with | between them. Case and accents do not matter.
_FIRST = N_("first name|first names|first|given name|forename|preferred name|known as|nickname")
# Translators: headings of a column of surnames.
_LAST = N_("last name|last|surname|family name")
# Translators: headings of a column that may hold whole names.
_WHOLE = N_("name|names|full name")
# Translators: headings of a column of whole names that start with the surname.
_REVERSED = N_("surname first")
# Translators: single words for a child, as in the heading "Pupil's name".
_CHILD = N_("child|children|student|students|pupil|pupils|learner")
# Translators: single words that a heading can do without, as in "Name of the child".
_FILLERS = N_("of|the|s|legal")
# Translators: the word before the last name of a list.
_AND = N_("and")
# Translators: single words that start a heading, title, greeting or cell that is no child's name.
_OTHER = N_(
    "id|no|number|age|date|dob|birthday|gender|sex|male|female|boy|boys|girl|girls|class|group|room"
    "|teacher|parent|email|phone|allergies|notes|total|hi|hello|dear|thanks|thank|regards"
    "|mr|mrs|ms|miss"
)
MESSAGES = (_FIRST, _LAST, _WHOLE, _REVERSED, _CHILD, _FILLERS, _AND, _OTHER)
"""The build gives the page these in every language, as a list may be in any of them."""


class Heading(Enum):
    """What a heading says that its column holds. The best source of a first name comes first."""

    FIRST_NAME = auto()
    WHOLE_NAME = auto()
    SURNAME_THEN_FIRST_NAME = auto()
    SURNAME_FIRST = auto()
    """A single surname, the first name, and perhaps a patronymic."""
    SURNAME = auto()
    OTHER = auto()


class Words:
    """Recognises the words. `translations` gives a message in every language but English."""

    def __init__(self, translations: Callable[[str], Iterable[str]]) -> None:
        def listed(message: str) -> set[str]:
            lists = "|".join([message, *translations(message)])
            return {" ".join(_plain(phrase)) for phrase in lists.split("|")}

        self._child, self._and, self._other = listed(_CHILD), listed(_AND), listed(_OTHER)
        self._skipped = self._child | self._and | listed(_FILLERS)
        self._first, self._last, self._whole, self._reversed = (
            {"".join(self._gist(phrase)) for phrase in listed(message)}
            for message in (_FIRST, _LAST, _WHOLE, _REVERSED)
        )

    def heading(self, cell: str) -> Heading | None:
        """What a cell means as a heading, or None if it may be somebody's name."""
        cell = re.sub(r"\([^()]*\)", "", cell[:80])
        words = self._gist(cell)
        if not words:
            return Heading.WHOLE_NAME if self._child.intersection(_plain(cell)) else None
        for phrases, heading in (
            (self._reversed, Heading.SURNAME_FIRST),
            (self._whole, Heading.WHOLE_NAME),
            (self._first, Heading.FIRST_NAME),
            (self._last, Heading.SURNAME),
        ):
            if "".join(words) in phrases:
                return heading
        for cut in range(1, len(words)):
            start, end = "".join(words[:cut]), "".join(words[cut:])
            # "Name" means the surname beside "Vorname", and the first name beside "Surname".
            if start in self._first | self._whole and end in self._last:
                return Heading.WHOLE_NAME
            if start in self._last | self._whole and end in self._first | self._whole:
                return Heading.SURNAME_THEN_FIRST_NAME
        return Heading.OTHER if _plain(cell)[0] in self._other or words[0] == "id" else None

    def is_and(self, word: str) -> bool:
        return word == "&" or (word == word.lower() and " ".join(_plain(word)) in self._and)

    def _gist(self, text: str) -> list[str]:
        return [word for word in _plain(text) if word not in self._skipped]


def _plain(text: str) -> list[str]:
    """The words of a text, without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ʼ", "'"))
    # In Hindi and in kana, a mark on a letter is no accent: it makes another word.
    kept = (c for c in letters if not unicodedata.combining(c) or c >= "\u0900")
    return "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in kept).split()
