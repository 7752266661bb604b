"""Works out where the children are in a pasted class list, or that the teacher must be asked."""

import re
from collections.abc import Iterator
from functools import cached_property

from family.children.class_list.names import Order, Person, bare, could_be_name, take_apart
from family.children.class_list.table import MOST_ROWS, Row, TooLong, filled, split
from family.children.class_list.words import Heading, Words

EVERY_CELL = -1
"""In place of a column's number: each cell holds a child."""

_TITLE_ROWS = 10
"""How far down the headings may be."""
_NAME_HEADINGS = (
    Heading.FIRST_NAME,
    Heading.WHOLE_NAME,
    Heading.SURNAME_THEN_FIRST_NAME,
    Heading.SURNAME_FIRST,
)


class ClassList:
    """What was pasted, as a table. Making one raises `TooLong` for far more than a class."""

    def __init__(self, text: str, words: Words) -> None:
        self._words = words
        self._verdicts: dict[str, bool] = {}
        rows, self._delimiter = split(text)
        self.width = len(rows[0]) if rows else 0
        self.titles, self.headings, self.rows = self._sections(rows)
        self._meanings = [words.heading(cell) for cell in self.headings] or [None] * self.width
        if self.proposal in (None, EVERY_CELL) and len(self.people(EVERY_CELL)) > 2 * MOST_ROWS:
            raise TooLong

    @cached_property
    def proposal(self) -> int | None:
        """The column of first names, or `EVERY_CELL`. None means that the teacher must say."""
        if self._headed_column is not None:
            return self._headed_column
        wide = [cells for cells in map(filled, self.rows) if len(cells) > 1]
        cells = [cell for row in wide for cell in row]
        if self.readings and sum(map(self._is_name, cells)) >= 0.75 * len(cells):
            # Two cells round a comma may be "Quill, Nora", and a spreadsheet's row one child.
            is_a_run = self._delimiter != "\t" and (len(cells) > 2 or self._delimiter != ",")
            return (
                EVERY_CELL
                if (is_a_run and len(self.rows) == 1) or self._delimiter == "、"
                else None
            )
        counts = [len(self._names_in(column)) for column in range(self.width)]
        return next((n for n in self._name_columns if 2 * counts[n] >= max(counts)), 0)

    @cached_property
    def readings(self) -> list[int]:
        """The answers to offer for where the names are. There are none if that is plain."""
        if self._headed_column is not None or len(self._name_columns) < 2:
            return []
        return [*self._name_columns[:2], EVERY_CELL]

    def usual_order(self, column: int) -> Order:
        """Which words of a cell are the first name, going by the headings."""
        meaning = None if column == EVERY_CELL else self._meanings[column]
        if meaning is Heading.SURNAME_THEN_FIRST_NAME:
            return Order.LAST_WORD
        if meaning is Heading.SURNAME_FIRST:
            return Order.SECOND_WORD
        has_surnames = meaning is Heading.WHOLE_NAME and Heading.SURNAME in self._meanings
        return (
            Order.ALL_WORDS if meaning is Heading.FIRST_NAME or has_surnames else Order.FIRST_WORD
        )

    def orders(self, column: int) -> dict[Order, str]:
        """The ways to call one child of the list, as examples for the teacher to choose from."""
        if column != EVERY_CELL and self._meanings[column] is Heading.FIRST_NAME:
            return {}
        for person in self.people(column, Order.ALL_WORDS):
            examples: dict[str, Order] = {}
            for order in (Order.FIRST_WORD, Order.LAST_WORD, Order.SECOND_WORD, Order.ALL_WORDS):
                examples.setdefault(take_apart(bare(person.source), order)[0], order)
            if person.is_name and len(examples) > 1 and " " in person.first:
                return {order: name for name, order in examples.items()}
        return {}

    def people(self, column: int, order: Order | None = None) -> list[Person]:
        """Everybody on the list. A line that holds no child is kept too, marked as no name."""
        order = order or self.usual_order(column)
        titles = [_not_a_name(row) for row in self.titles]
        if column == EVERY_CELL:
            cells = (cell for row in self.rows for cell in self._run_of_names(row))
            return titles + [self._person(cell, order) for cell in cells if bare(cell)]
        surnames = self._surname_column(column)
        # Where most lines have a number, it is an age or a date and does not mark a title.
        numbered = sum(bool(re.search(r" \d", bare(row[column]))) for row in self.rows)
        drops_numbers = numbered > max(1, 2 * len(self.rows) / 3)
        people = []
        for row in self.rows:
            cell = re.sub(r" \d.*", "", bare(row[column])) if drops_numbers else row[column]
            person = self._person(cell, order) if bare(cell) else _not_a_name(row)
            if person.is_name and surnames is not None and not person.surname:
                person = self._with_surname(person, bare(row[surnames]), surnames)
            people.append(person)
        return titles + people

    def _sections(self, rows: list[Row]) -> tuple[list[Row], Row, list[Row]]:
        """Part the rows into the titles, the headings and the rest."""
        scores = [self._heading_score(row) for row in rows[:-1][:_TITLE_ROWS]]
        if any(scores):
            at = scores.index(max(scores))
            return rows[:at], rows[at], rows[at + 1 :]
        # In an email, one line has the names, and the rest are a greeting and a signature.
        runs = [row for row in rows if len(filled(row)) > 2]
        if self._delimiter != "\t" and len(runs) == 1 and len(filled(runs[0])) > len(rows):
            return [row for row in rows if row is not runs[0]], (), runs
        is_wide = [len(filled(row)) > 1 for row in rows]
        at = is_wide.index(True) if 2 * sum(is_wide) > len(rows) else 0
        titles, rows = rows[:at], rows[at:]
        # Headings in a language that we lack still show as words above a column of numbers.
        for top, *below in zip(*rows, strict=True):
            is_numbers = len(below) > 1 and all(cell[:1].isdigit() for cell in below)
            if is_numbers and top and not re.search(r"\d", "".join(rows[0])):
                return [*titles, rows[0]], (), rows[1:]
        return titles, (), rows

    def _heading_score(self, row: Row) -> int:
        meanings = [self._words.heading(cell) for cell in filled(row)]
        names = sum(meaning not in (None, Heading.OTHER) for meaning in meanings)
        others = meanings.count(Heading.OTHER)
        has_numbers = re.search(r"\d", "".join(row))
        is_heading = names or (others > max(1, len(meanings) / 2) and not has_numbers)
        return 2 * names + others if is_heading else 0

    @cached_property
    def _headed_column(self) -> int | None:
        # A lone "Name" above lines such as "Quill, Nora" heads them whole, not their first cells.
        if len(filled(self.headings)) < 2 and len(self._name_columns) > 1:
            return None
        headed = (
            column
            for wanted in _NAME_HEADINGS
            for column, meaning in enumerate(self._meanings)
            if meaning is wanted and self._names_in(column)
        )
        return next(headed, None)

    @cached_property
    def _name_columns(self) -> list[int]:
        ruled_out = (Heading.OTHER, Heading.SURNAME)
        columns = (n for n, meaning in enumerate(self._meanings) if meaning not in ruled_out)
        return [column for column in columns if self._names_in(column)]

    def _names_in(self, column: int) -> set[str]:
        return {row[column] for row in self.rows if self._is_name(row[column])}

    def _surname_column(self, column: int) -> int | None:
        if self._headed_column is not None:
            for wanted in (Heading.SURNAME, Heading.WHOLE_NAME):
                for other, meaning in enumerate(self._meanings):
                    if meaning is wanted and other != column:
                        return other
            return None
        for other in (column + 1, column - 1):
            if 0 <= other < self.width and self._meanings[other] is not Heading.OTHER:
                cells = {bare(row[other]) for row in self.rows}
                if 2 * sum(map(could_be_name, cells)) > len(self.rows):
                    return other
        return None

    def _with_surname(self, person: Person, cell: str, column: int) -> Person:
        if not could_be_name(cell) or self._words.heading(cell):
            return person
        words = [word for word in cell.replace(",", " ").split() if word != person.first]
        surname = " ".join(words)
        source = f"{person.source} {surname}".strip()
        # A column with no heading might be private, so no more than a letter of it is ever used.
        return person._replace(
            source=source, surname=surname if self._meanings[column] else surname[:1]
        )

    def _run_of_names(self, row: Row) -> Iterator[str]:
        """The names in a line such as "Robins: Nora, Tam and Ivo"."""
        cells = filled(row)
        if len(cells) > 1:
            cells[0] = cells[0].rpartition(":")[2]
            words = cells.pop().split()
            cut = next((n for n, word in enumerate(words) if self._words.is_and(word)), len(words))
            cells += [" ".join(words[:cut]), " ".join(words[cut + 1 :])]
        return map(str.strip, cells)

    def _person(self, cell: str, order: Order) -> Person:
        name = bare(cell)
        words = name.split()
        is_two = len(words) > 2 and self._words.is_and(words[1])
        first, surname = take_apart(name, order)
        is_name = could_be_name(name) and bool(first) and not self._words.heading(name)
        return Person(cell, first, surname, is_name and not is_two)

    def _is_name(self, cell: str) -> bool:
        """Whether a cell could be a name, and is more than an initial or a code."""
        if cell not in self._verdicts:
            name = bare(cell)
            is_long_enough = len(name) > 1 or name.lower() == name.upper()
            self._verdicts[cell] = (
                is_long_enough and could_be_name(name) and not self._words.heading(name)
            )
        return self._verdicts[cell]


def _not_a_name(row: Row) -> Person:
    """A line with no child in it. Only its first cell is offered, as the rest may be private."""
    return Person(filled(row)[0], "", is_name=False)
