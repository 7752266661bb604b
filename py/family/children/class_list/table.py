"""Splits a pasted class list into rows and cells."""

import csv
import io
import re
import unicodedata
from typing import NamedTuple

from engine.i18n import _

MOST_CHARACTERS = 100_000
MOST_ROWS = 200
MOST_COLUMNS = 200

_DELIMITERS = ";؛；|、،，,"
"""A comma comes last, as it may also stand inside a cell, as in "Quill, Nora"."""
_INVISIBLE = re.compile(
    "[\0-\b\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)
_RECIPIENT_END = re.compile(r"<[^<>@\s]{1,80}@[^<>\s]{1,80}> *[,;]?")

Row = tuple[str, ...]


class TooLong(ValueError):
    """What was pasted is far more than a class. The message is for the teacher."""

    def __init__(self) -> None:
        super().__init__(_("That is too much for one class. Copy only the children’s names."))


class Table(NamedTuple):
    """Rows of equal length, with no empty row or column."""

    rows: list[Row]
    delimiter: str


def split(text: str) -> Table:
    """Split text from a spreadsheet, a document or an email. Raises `TooLong`."""
    if len(text) > MOST_CHARACTERS:
        raise TooLong
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) > 5 * MOST_ROWS:  # A cell may hold several lines.
        raise TooLong
    text = "\n".join(lines)
    if "\t" in text:
        delimiter = "\t"
    elif any(len(_RECIPIENT_END.findall(line)) > 1 for line in lines):
        # In an email's "To" line each address ends a person, whatever commas the names hold.
        text, delimiter = _RECIPIENT_END.sub("\n", text), "\t"
    else:
        delimiter = _delimiter(text)
    rows = _rows(text, delimiter)
    width = max(map(len, rows), default=0)
    if len(rows) > MOST_ROWS or width > MOST_COLUMNS:
        raise TooLong
    columns = zip(*(row + [""] * (width - len(row)) for row in rows), strict=True)
    return Table(list(zip(*filter(any, columns), strict=True)), delimiter)


def filled(row: Row) -> list[str]:
    return [cell for cell in row if cell]


def _delimiter(text: str) -> str:
    """The mark that splits the most lines, sentences aside. A tab if there is none."""

    def lines_split(mark: str) -> int:
        rows = ([cell for cell in row if cell] for row in _rows(text, mark))
        return sum(len(row) > 1 and not row[-1].endswith((":", "!", "?")) for row in rows)

    counts = {mark: lines_split(mark) for mark in _DELIMITERS if mark in text}
    return max(counts, key=counts.__getitem__) if any(counts.values()) else "\t"


def _rows(text: str, delimiter: str) -> list[list[str]]:
    def read(*, quoted: bool) -> list[list[str]]:
        reader = csv.reader(
            io.StringIO(text),
            delimiter=delimiter,
            quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
            skipinitialspace=True,
            strict=True,
        )
        rows = ([" ".join(cell.split()) for cell in row] for row in reader)
        return [row for row in rows if any(map(str.isalnum, "".join(row)))]

    text = re.sub(f'" +(?=[{re.escape(delimiter)}\n]|$)', '"', text)
    try:
        return read(quoted=True)
    except csv.Error:  # A stray quotation mark must not swallow the rest of the class.
        return read(quoted=False)
