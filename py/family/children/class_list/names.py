"""Turns a name as a school writes it into what the child is called here."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from engine.i18n import _
from engine.seats import LONGEST_NAME

_LIST_MARKS = re.compile(r"^(?:[^\w<]|\d+\b|[a-z][.)] )+")
_ASIDES = re.compile(r"\([^()]*\)|\[[^\[\]]*\]| [-–—] .*|\S*@\S*|[\"“”«»*]")
_NOT_IN_A_NAME = re.compile(r"[\d:=!?#]")
_MOST_WORDS = 6
_START_OF_A_NAME = {"عبد", "أبو", "ابو", "abd", "abu"}
"""These are never a first name without the word that follows."""


class Order(Enum):
    """Which words of a whole name the child is called by."""

    FIRST_WORD = slice(0, 1)
    SECOND_WORD = slice(1, 2)
    LAST_WORD = slice(-1, None)
    ALL_WORDS = slice(None)


class Person(NamedTuple):
    """Somebody on the list."""

    source: str
    """The name as it was pasted."""
    first: str
    surname: str = ""
    is_name: bool = True
    """False for what is more likely a title, a total or a greeting."""


class Entry(NamedTuple):
    """A child to be added."""

    source: str
    name: str
    doubt: str = ""
    """Why the child is left out unless the teacher ticks them."""


def bare(cell: str) -> str:
    """A cell without its bullet, number, address and remarks."""
    cell = _LIST_MARKS.sub("", _ASIDES.sub(" ", cell[: 4 * LONGEST_NAME]))
    return " ".join(cell.split()).strip(" ,;.،。")


def could_be_name(text: str) -> bool:
    return (
        any(map(str.isalpha, text))
        and not _NOT_IN_A_NAME.search(text)
        and len(text.split()) <= _MOST_WORDS
    )


def take_apart(name: str, order: Order) -> tuple[str, str]:
    """Return the first name and the surname. "Quill, Nora" and "QUILL Nora" need no `order`."""
    surname, comma, first = name.partition(",")
    if comma:
        return first.partition(",")[0].strip(), surname.strip()
    words = name.split()
    if len(words) > 1 and words[0].casefold() in _START_OF_A_NAME:
        words[:2] = [" ".join(words[:2])]
    if order is Order.ALL_WORDS or len(words) < 2:
        return name, ""
    capitals = [word for word in words if word.isupper() and len(word.replace(".", "")) > 2]
    if capitals:  # The small words of a surname such as DE LA CRUZ belong to it.
        capitals = [word for word in words if word.isupper() and "." not in word]
    if 0 < len(capitals) < len(words):
        return " ".join(word for word in words if word not in capitals), " ".join(capitals)
    (first,) = words[order.value]
    return first, words[-1] if order is Order.FIRST_WORD else words[0]


def entries(people: Sequence[Person], already_here: Iterable[str]) -> list[Entry]:
    """Call each child by their first name, with the start of the surname where two share it."""
    residents = [name for name in already_here if name]
    found: list[Entry] = []
    for person in people:
        if not person.is_name:
            name = (bare(person.source) or person.source)[:LONGEST_NAME]
            found.append(Entry(person.source, name, _("This does not look like a name.")))
            continue
        first, surname = person.first.casefold(), person.surname.casefold()
        namesakes = {
            name: name.casefold()[len(first) :].strip(" .")
            for name in residents
            if f"{name.casefold()} ".startswith(f"{first} ")
        }
        others = {
            other.surname.casefold()
            for other in people
            if other.is_name and other.first.casefold() == first
        }
        name = _called(person, (others - {surname}) | set(namesakes.values()))
        same = [here for here, rest in namesakes.items() if surname.startswith(rest) or not surname]
        doubt = ""
        if same:
            doubt = _("{name} is already here. Is this another child?").format(name=same[0])
        elif any(name.casefold() == entry.name.casefold() for entry in found if not entry.doubt):
            doubt = _("This name is on the list twice. Is this another child?")
        found.append(Entry(person.source, name, doubt))
    return found


def _called(person: Person, other_surnames: set[str]) -> str:
    first = person.first
    if first.isupper() and len(first.replace(".", "")) > 2:
        first = first.title()
    if not other_surnames or not person.surname:
        return first[:LONGEST_NAME].strip()
    surname = person.surname.casefold()
    rivals = [other for other in other_surnames if not surname.startswith(other)]
    length = 1
    while length < len(surname) and any(other.startswith(surname[:length]) for other in rivals):
        length += 1
    initial = person.surname[:length].capitalize()[: LONGEST_NAME // 2].strip()
    return f"{first[: LONGEST_NAME - len(initial) - 1].strip()} {initial}"
