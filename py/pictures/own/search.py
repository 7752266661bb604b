"""The words by which a picture, own or built-in, is searched for."""

from collections.abc import Sequence

from engine.i18n import _
from pictures.own.library import Library
from pictures.scenes import SCENES


def words_by_picture(library: Library) -> dict[str, Sequence[str]]:
    """Each picture's title and the names of its parts, in the language in use."""
    words: dict[str, Sequence[str]] = {picture.id: picture.names for picture in library.current()}
    for name, (title, parts) in SCENES.items():
        words[name] = (_(title), *(_(part) for part, _sentence in parts.values()))
    return words
