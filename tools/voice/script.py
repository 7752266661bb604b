"""Lists everything that the voice can say: animals, things, and the messages marked `S_`."""

import ast
import itertools
from collections.abc import Callable, Iterator
from string import Formatter

from engine.seats import ANIMALS, ROBOTS
from pictures.towers.words import JOINS
from tools import messages
from tools.files import BuildError, read
from tools.things.entries import entries
from tools.things.names import names

Marks = dict[str, str]
"""Each spoken message, and the placeholder that it fills in others, if any."""


def texts(language: str) -> list[str]:
    """The words of every clip. A message that is not translated yet has none."""
    marks = dict.fromkeys(ANIMALS.values(), "") | marked()
    translate = _translator(language)
    lines = {text for message in marks for text in _spell_out(message, marks, translate)}
    return sorted(lines | _things(language))


def _things(language: str) -> set[str]:
    if language == "en":
        return {*JOINS, *(thing.word for thing in entries())}
    return set(names(language, entries()).values())


def marked() -> Marks:
    marks: Marks = {}
    for path, source in read("py/**/*.py").items():
        for node in ast.walk(ast.parse(source)):
            match node:
                case ast.Call(ast.Name("S_"), [ast.Constant(str(message))], []):
                    marks.setdefault(message, "")
                case ast.Call(
                    ast.Name("S_"),
                    [ast.Constant(str(message))],
                    [ast.keyword("fills", ast.Constant(str(place)))],
                ):
                    marks[message] = place
                case ast.Call(ast.Name("S_")):
                    raise BuildError(f"{path}:{node.lineno}: S_ takes only literal strings.")
    return marks


def _spell_out(message: str, marks: Marks, translate: Callable[[str], str]) -> Iterator[str]:
    places = [place for _text, place, _spec, _conversion in Formatter().parse(message) if place]
    for fillers in itertools.product(*(_fillers(place, message, marks) for place in places)):
        pattern, *words = map(translate, (message, *fillers))
        if pattern and all(words):
            text = pattern.format(**dict(zip(places, words, strict=True)))
            yield from (choice.strip() for choice in text.split("|"))


def _fillers(place: str, message: str, marks: Marks) -> list[str]:
    if place == "name":
        return list(ROBOTS.values())
    if fillers := [name for name, fills in marks.items() if fills == place]:
        return fillers
    raise BuildError(f"{message!r} is spoken, but no message is marked with fills={place!r}.")


def _translator(language: str) -> Callable[[str], str]:
    if language == "en":
        return lambda message: message
    catalogue = messages.catalogues().get(language)
    if catalogue is None:
        raise BuildError(f"Translate first: python3 run.py messages {language}")
    known = {entry.id: str(entry.string or "") for entry in catalogue if not entry.fuzzy}
    return lambda message: known.get(message, "")
