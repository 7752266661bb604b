"""A class list while the teacher checks it: their answers, corrections and ticks."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from family.children.class_list.names import Entry, Order, entries
from family.children.class_list.reading import ClassList
from family.children.class_list.table import TooLong
from family.children.class_list.words import Words


@dataclass
class Candidate:
    """A child as proposed, and as the teacher wants them."""

    entry: Entry
    name: str
    is_ticked: bool

    @property
    def is_changed(self) -> bool:
        return self.name != self.entry.name or self.is_ticked == bool(self.entry.doubt)


class Draft:
    """The children who would be added. A correction lasts while its line stays on the list."""

    def __init__(self, words: Words, already_here: Iterable[str]) -> None:
        self._words = words
        self._already_here = list(already_here)
        self._changed: dict[tuple[str, int], Candidate] = {}
        self._shown: dict[tuple[str, int], Candidate] = {}
        self._answer: int | None = None
        self._order: Order | None = None
        self.list = ClassList("", words)
        self.text = self.problem = ""

    @property
    def column(self) -> int | None:
        """Where the names are, or None while that is an open question."""
        return self.list.proposal if self._answer is None else self._answer

    @property
    def order(self) -> Order:
        if self.column is None or not self.list.rows:
            return Order.FIRST_WORD
        return self._order or self.list.usual_order(self.column)

    @property
    def candidates(self) -> list[Candidate]:
        return list(self._shown.values())

    @property
    def names(self) -> list[str]:
        """The names to add."""
        ticked = (" ".join(each.name.split()) for each in self.candidates if each.is_ticked)
        return [name for name in ticked if name]

    def paste(self, text: str) -> None:
        before, self.text = self.list, text
        try:
            self.list, self.problem = ClassList(text, self._words), ""
        except TooLong as error:
            self.list, self.problem = ClassList("", self._words), str(error)
        if self.list.width != before.width or set(self.list.rows).isdisjoint(before.rows):
            self._answer = self._order = None  # The answers were about another list.
        self._propose()

    def choose_column(self, column: int) -> None:
        self._answer, self._order = column, None
        self._propose()

    def choose_order(self, order: Order) -> None:
        self._order = order
        self._propose()

    def note(self) -> str:
        """Return all that the teacher has done, as text for `redo`."""
        corrections = [(each.name, each.is_ticked) for each in self.candidates]
        text = "" if self.problem else self.text
        return json.dumps([text, self._answer, self._order and self._order.name, corrections])

    def redo(self, note: str) -> None:
        text, answer, order, corrections = json.loads(note)
        self.paste(text)
        self._answer, self._order = answer, order and Order[order]
        self._propose()
        for candidate, correction in zip(self.candidates, corrections, strict=False):
            candidate.name, candidate.is_ticked = correction

    def _propose(self) -> None:
        for key, candidate in self._shown.items():
            self._changed.pop(key, None)
            if candidate.is_changed:
                self._changed[key] = candidate
        self._shown = {}
        if self.column is None or not self.list.rows:
            return
        seen: Counter[str] = Counter()
        for entry in entries(self.list.people(self.column, self.order), self._already_here):
            seen[entry.source] += 1
            key = entry.source, seen[entry.source]
            candidate = Candidate(entry, entry.name, not entry.doubt)
            if changed := self._changed.get(key):
                candidate.is_ticked = changed.is_ticked
                if changed.name != changed.entry.name:
                    candidate.name = changed.name
            self._shown[key] = candidate
