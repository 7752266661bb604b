"""Finds the names in a class list that was pasted from a spreadsheet or an email."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from engine.i18n import _
from engine.seats import LONGEST_NAME

_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")
_ADDRESS = re.compile(r"[<(]?(mailto:)?[^\s<(,;]+@[^\s>),;]+[>)]?")
_LIST_MARK = re.compile(r"^([>*•·◦▪–—-]+|\(?\d+[.):]?)\s*")
_HEADINGS = "no.|name|names|first name|last name|surname|full name|student|pupil|child|children"


class Entry(NamedTuple):
    name: str
    doubt: str = ""
    """Why it is left out unless the grown-up ticks it."""


def read_class_list(text: str, already_here: Iterable[str] = ()) -> list[Entry]:
    lines = [line for line in _INVISIBLE.sub("", text).splitlines() if line.strip()]
    if len(lines) == 1 and "\t" not in lines[0]:  # An email may list them all on one line.
        lines = re.split("[;]" if ";" in lines[0] else "[,،]", lines[0])
    here = {name.casefold() for name in already_here}
    entries: list[Entry] = []
    for cells in filter(None, map(_cells, lines)):
        name = " ".join(cells[:2])  # A first name and a surname may have a column each.
        if _is_heading(cells[0]):
            doubt = _("This does not look like a name.")
        elif name.casefold() in here:
            doubt = _("This name is already here.")
        elif len(name) > LONGEST_NAME:
            doubt = _("This does not look like a name.")
        else:
            doubt = ""
        here.add(name.casefold())
        entries.append(Entry(name[:LONGEST_NAME].strip(), doubt))
    return entries


def _cells(line: str) -> list[str]:
    """The cells that hold words, without numbering, addresses, dates or one-letter codes."""
    cells: list[str] = []
    for cell in re.split("[\t;]", _ADDRESS.sub("", line)):
        cell = " ".join(cell.replace('"', "").split())
        while _LIST_MARK.match(cell):
            cell = _LIST_MARK.sub("", cell)
        is_code = bool(cells) and ((len(cell) == 1 and cell.isascii()) or re.search(r"\d", cell))
        if any(letter.isalpha() for letter in cell) and not is_code:
            cells.append(cell.strip(" ,") if not _is_greeting(cell) else cell)
    return cells


def _is_greeting(text: str) -> bool:
    return bool(re.match(r"(hi|hello|dear|thanks|thank you|best|regards)\b.*[,!]$", text, re.I))


def _is_heading(text: str) -> bool:
    words = {*_HEADINGS.split("|"), _("Name").casefold(), _("Children").casefold()}
    return text.casefold() in words or text.endswith((":", "!", "?")) or _is_greeting(text)
