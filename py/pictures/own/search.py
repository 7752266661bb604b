"""Finds pictures, own and built-in, by the words in their names."""

from collections.abc import Mapping, Sequence
from unicodedata import combining, normalize

from engine.i18n import _
from pictures.own.library import Library
from pictures.scenes import SCENES


def words_by_picture(library: Library) -> dict[str, Sequence[str]]:
    """Each picture's title and the names of its parts, in the language in use."""
    words: dict[str, Sequence[str]] = {picture.id: picture.names for picture in library.current()}
    for name, (title, parts) in SCENES.items():
        words[name] = (_(title), *(_(part) for part, _sentence in parts.values()))
    return words


def search(query: str, words: Mapping[str, Sequence[str]]) -> list[str]:
    """The pictures that have every word of the query. Capitals and accents do not matter."""
    wanted = _plain(query).split()
    texts = {picture: _plain(" ".join(names)) for picture, names in words.items()}
    return [picture for picture, text in texts.items() if all(word in text for word in wanted)]


def _plain(text: str) -> str:
    letters = normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(letter for letter in letters if not combining(letter))
