"""Finds things by the words in their names."""

from collections.abc import Mapping, Sequence
from unicodedata import combining, normalize


def search(query: str, words: Mapping[str, Sequence[str]]) -> list[str]:
    """Return the keys that have every word of the query. Capitals and accents do not matter."""
    wanted = _plain(query).split()
    texts = {key: _plain(" ".join(names)) for key, names in words.items()}
    return [key for key, text in texts.items() if all(word in text for word in wanted)]


def _plain(text: str) -> str:
    letters = normalize("NFKD", text.casefold().replace("’", "'").replace("ı", "i"))
    return "".join(letter for letter in letters if not combining(letter))
