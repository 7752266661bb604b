"""For grown-ups: paste a class list, check what was understood, and add the children."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from engine.i18n import _, ngettext
from engine.seats import LONGEST_NAME
from family.children.class_list.draft import Candidate, Draft
from family.children.class_list.names import Order
from family.children.class_list.reading import EVERY_CELL
from family.children.class_list.words import Words
from ui.page import dom
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.screen import Navigator, Screen

_NOTE = "class-list"
"""A list may hold private columns, so it is kept only in this tab, until it closes."""
_ROWS_SHOWN = 4
_LONGEST_CELL = 32


class ClassListScreen(Screen):
    """The screen for a class list. It calls `add` with at most `room` names, and goes back."""

    name = "class-list"

    def __init__(
        self,
        navigator: Navigator,
        already_here: Iterable[str],
        room: int,
        add: Callable[[list[str]], None],
    ) -> None:
        super().__init__(navigator)
        self._room = room
        self._add = add
        self._draft = Draft(Words(self.ui.languages.in_every_language), already_here)
        if note := self.ui.store.device.tab.get(_NOTE):
            self._draft.redo(note)
        self._problem = el("p.problem", role="alert")
        self._table_sheet = el("section.sheet", hidden="")
        self._names_sheet = el("section.sheet", hidden="")
        self._footer = el("footer", hidden="")

    def contents(self) -> list[Element | None]:
        field = el("textarea", self._draft.text, rows=8, dir="auto", wrap="off", spellcheck=False)
        self.ui.scope.on(field, "input", self._paste)
        label = el("label", _("Paste from a spreadsheet or an email, or type the names."), field)
        privacy = el("p.note", _("Only the names that you add are kept."))
        return [
            self.header(_("Paste a class list")),
            el("section.sheet.pasted", label, privacy, self._problem),
            self._table_sheet,
            self._names_sheet,
            self._footer,
        ]

    def shown(self) -> None:
        self._draw()

    def _paste(self, event: Any) -> None:
        self._draft.paste(event.target.value)
        self._draw()

    def _choose_column(self, column: int) -> None:
        self._draft.choose_column(column)
        self._draw()

    def _choose_order(self, order: Order) -> None:
        self._draft.choose_order(order)
        self._draw()

    def _draw(self) -> None:
        draft = self._draft
        self._problem.textContent = draft.problem
        self._table_sheet.hidden = draft.list.width < 2
        self._names_sheet.hidden = not draft.candidates
        self._draw_table()
        cards = el("ul.names", *map(self._card, draft.candidates))
        dom.refill(self._names_sheet, [el("h2", _("Check the names")), self._orders(), cards])
        self._draw_footer()

    def _draw_table(self) -> None:
        if self._table_sheet.hidden:
            self._table_sheet.replaceChildren()
            return
        pasted, before = self._draft.list, self._table_sheet.querySelector(".columns")
        scrolled = before.scrollLeft if before else 0
        head = el("tr", *(self._column_head(column) for column in range(pasted.width)))
        body = (
            el("tr", *(self._cell(column, text) for column, text in enumerate(row)))
            for row in pasted.rows[:_ROWS_SHOWN]
        )
        columns = el("div.columns", el("table", el("thead", head), el("tbody", *body)))
        hidden = len(pasted.rows) - _ROWS_SHOWN
        more = ngettext("and {count} more line", "and {count} more lines", max(hidden, 0))
        hint = _("Tap the column that has the first names.")
        dom.refill(
            self._table_sheet,
            [
                el("h2", _("Which of these are the children?") if pasted.readings else hint),
                self._readings(),
                columns,
                el("p.note", more.format(count=hidden)) if hidden > 0 else None,
            ],
        )
        columns.scrollLeft = scrolled
        if chosen := columns.querySelector("[aria-pressed=true]"):
            _bring_into_view(chosen, columns)

    def _column_head(self, column: int) -> Element:
        headings, is_chosen = self._draft.list.headings, column == self._draft.column
        title = _shortened(headings[column]) if headings else ""
        button = self.ui.widgets.button(
            "choice",
            partial(self._choose_column, column),
            icon("check") if is_chosen else None,
            el("bdi", title or _("Column {number}").format(number=column + 1)),
            aria_pressed=is_chosen,
        )
        return el("th", button, scope="col")

    def _cell(self, column: int, text: str) -> Element:
        is_chosen = self._draft.column in (column, EVERY_CELL)
        cell = el("td.chosen" if is_chosen else "td", el("bdi", _shortened(text)))
        return self.ui.scope.on(cell, "click", lambda _event: self._choose_column(column))

    def _readings(self) -> Element | None:
        """The ways to read a list that has no headings, each shown by the children it gives."""
        pasted = self._draft.list

        def reading(column: int) -> Element:
            names = [person.first for person in pasted.people(column) if person.is_name]
            count = ngettext("{count} child", "{count} children", len(names))
            return self.ui.widgets.button(
                "choice",
                partial(self._choose_column, column),
                el("bdi", ", ".join(map(_shortened, names[:4])) + ("…" if names[4:] else "")),
                el("small", count.format(count=len(names))),
                aria_pressed=column == self._draft.column,
            )

        return el("div.readings", *map(reading, pasted.readings)) if pasted.readings else None

    def _orders(self) -> Element | None:
        draft = self._draft
        if draft.column is None or not draft.candidates:
            return None
        if not (examples := draft.list.orders(draft.column)):
            return None
        question = _("What is {name} called in class?").format(name=examples[Order.ALL_WORDS])
        options = {order: (name, [el("bdi", name)]) for order, name in examples.items()}
        choices = self.ui.widgets.choices(question, options, draft.order, self._choose_order)
        return el("div.setting", el("span.label", question), choices)

    def _card(self, candidate: Candidate) -> Element:
        """One child's tick and name. Changing them redraws nothing, so the keyboard stays up."""

        def set_tick(is_ticked: bool) -> None:
            candidate.is_ticked = is_ticked
            dom.set_attributes(tick, aria_checked=is_ticked, aria_label=candidate.name or source)
            self._draw_footer()

        def correct(event: Any) -> None:
            candidate.name = event.target.value
            set_tick(bool(candidate.name.strip()))

        entry = candidate.entry
        source = _shortened(entry.source)
        tick = self.ui.widgets.button(
            "tick",
            lambda: set_tick(not candidate.is_ticked),
            icon("check"),
            role="checkbox",
            aria_checked=candidate.is_ticked,
            aria_label=candidate.name or source,
        )
        field = el(
            "input",
            value=candidate.name,
            maxlength=LONGEST_NAME,
            dir="auto",
            autocomplete="off",
            spellcheck=False,
            aria_label=_("Name for {name}").format(name=source),
        )
        return el(
            "li",
            tick,
            self.ui.scope.on(field, "input", correct),
            el("small", el("bdi", source)) if entry.source != entry.name else None,
            el("small.doubt", entry.doubt) if entry.doubt else None,
        )

    def _draw_footer(self) -> None:
        self.ui.store.device.tab.set(_NOTE, self._draft.note())
        count = len(self._draft.names)
        label = ngettext("Add {count} child", "Add {count} children", count).format(count=count)
        add = self.ui.widgets.pill("plus", label, self._finish, "main")
        add.disabled = not 0 < count <= self._room
        problem = None
        if (extra := count - self._room) > 0:
            text = _("Room left on this device: {room}. Untick {extra}.")
            problem = el("p.problem", text.format(room=self._room, extra=extra), role="alert")
        dom.refill(self._footer, [problem, add])
        self._footer.hidden = not self._draft.candidates

    async def _finish(self) -> None:
        if names := self._draft.names:
            self._add(names)
            self._draft.paste("")  # A second tap must not add them again.
            self.ui.store.device.tab.remove(_NOTE)
            await self.navigator.back()


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_CELL else text[: _LONGEST_CELL - 1] + "…"


def _bring_into_view(element: Element, scroller: Element) -> None:
    """Scroll sideways only. The browser's `scrollIntoView` would move the page under the typist."""
    inner, outer = element.getBoundingClientRect(), scroller.getBoundingClientRect()
    if inner.left < outer.left or inner.right > outer.right:
        scroller.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2
