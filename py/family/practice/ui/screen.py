"""For grown-ups: what each child has practised, on a page that can be printed."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import cmp_to_key, partial, reduce
from math import ceil

from pyscript import window
from pyscript.ffi import to_js

from engine.i18n import _, ngettext
from family.practice.notes import Practice, Session
from family.practice.ui import tries
from ui.device.languages import tag_of
from ui.kit import Kit
from ui.page import players
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.screen import Navigator
from ui.screens.print import PrintScreen, page

LINES_A_PAGE = 44
LETTERS_A_CELL = 60
LETTERS_A_LINE = 92
"""Fewer than fit, to allow for wide letters."""


class PracticeScreen(PrintScreen):
    def __init__(
        self, navigator: Navigator, kits: Mapping[str, Kit], deck_name: Callable[[str], str]
    ) -> None:
        super().__init__(navigator, _("What each child has practised"), [])
        self._kits = kits
        self._counts = partial(tries.lines, deck_name=deck_name)
        self._child = navigator.child or self.ui.store.roster.children[0].id
        self._page = 0
        """Counted back from the one with the latest days."""
        self._page_count = 0

    def contents(self) -> list[Element | None]:
        if not self._child:
            self._page_count, self._pages = (
                0,
                [self._class_sheet(rows) for rows in self._class_rows()],
            )
            return super().contents()
        practice = self.ui.store.get(Practice, self._child)
        pages = _days_by_page(practice)
        self._page_count = len(pages)
        self._page = max(0, min(self._page, len(pages) - 1))
        self._pages = [self._sheet(practice, pages[self._page] if pages else [])]
        return super().contents()

    def _options(self) -> list[Element | None]:
        ui = self.ui
        names = {child.id: child.seat.called for child in ui.store.roster.children}
        names |= {"": _("The whole class")} if len(names) > 1 else {}
        show = partial(self._show, number=0)
        child = ui.widgets.menu("smiley", _("Child"), names, self._child, show) if names else None
        turns = [
            ui.widgets.pill(picture, label, partial(self._show, self._child, number))
            for picture, label, number in (
                ("arrow-fat-left", _("Earlier days"), self._page + 1),
                ("arrow-fat-right", _("Later days"), self._page - 1),
            )
            if number in range(self._page_count)
        ]
        return [child, el("div.row", *turns) if turns else None]

    def _advice(self) -> list[Element | None]:
        ui = self.ui
        is_on = not ui.preferences.current.practice_off
        erase = ui.widgets.pill("trash", _("Erase this child’s notes"), self._erase)
        about = _("The notes stay on this device and in its backups. Children never see them.")
        return [
            ui.widgets.switch("eye", _("Keep notes for all children"), is_on, self._keep_notes),
            erase if self._page_count else None,
            el("p.note", icon("lock-simple"), about),
        ]

    def _show(self, child: str, number: int) -> None:
        self._child, self._page = child, number
        self.redraw()

    def _keep_notes(self, is_on: bool) -> None:
        self.ui.preferences.change(practice_off=not is_on)
        self.redraw()

    async def _erase(self) -> None:
        if await self.ui.dialogs.confirm(_("Erase this child’s notes for good?"), _("Erase")):
            self.ui.store.slot(Practice, self._child).clear()
            self.redraw()

    def _sheet(self, practice: Practice, days: list[date]) -> Element:
        child = self.ui.store.roster.find(self._child)
        title = el("h2", _("Practice"), players.name_tag(child.seat) if child else None)
        key = _("Words in bold were found at the first try. The others came up in play.")
        return page(
            "practice-sheet",
            title,
            el("p.detail", key if days else _("Nothing has been noted yet.")),
            *(self._day(day, practice.days[day]) for day in days),
            _caution(),
        )

    def _class_rows(self) -> list[list[Element]]:
        """Return a row for each child. They fill a second page only if there are many sounds."""
        pages: list[list[Element]] = [[]]
        room = LINES_A_PAGE
        for child in self.ui.store.roster.children:
            days = self.ui.store.get(Practice, child.id).days
            total = reduce(Session.followed_by, days.values(), Session())
            counts = " · ".join(self._counts(total.tries))
            last = self._date(max(days), "medium") if days else "–"
            cells = (el("td", cell) for cell in (last, str(sum(total.games.values())), counts))
            if (lines := 1 + len(counts) // LETTERS_A_CELL) > room:
                pages.append([])
                room = LINES_A_PAGE
            pages[-1].append(el("tr", el("th", el("bdi", child.seat.called)), *cells))
            room -= lines
        return pages

    def _class_sheet(self, rows: list[Element]) -> Element:
        headings = _("Child"), _("Last played"), _("Games"), _("Marked tries")
        table = el("table.whole-class", el("tr", *(el("th", each) for each in headings)), *rows)
        title = el("h2", _("Practice"), el("small", _("The whole class")))
        return page("practice-sheet", title, table, _caution())

    def _date(self, day: date, style: str) -> str:
        language = tag_of(self.ui.languages.code)
        moment = window.Date.new(day.year, day.month - 1, day.day)
        return str(moment.toLocaleDateString(language, to_js({"dateStyle": style})))

    def _day(self, day: date, session: Session) -> Element:
        games = (self._game(game, session) for game in self._kits if game in session.games)
        words: list[Element | str] = []
        alphabetical = cmp_to_key(window.Intl.Collator.new(tag_of(self.ui.languages.code)).compare)
        for word in sorted(session.words, key=lambda w: (not session.words[w], alphabetical(_(w)))):
            words += [el("b" if session.words[word] else "span", el("bdi", _(word))), " · "]
        heading = el("h3", self._date(day, "long"), el("small", " · ".join(games)))
        return el(
            "section",
            heading,
            el("p", *words[:-1]),
            *(el("p.tries", each) for each in self._counts(session.tries)),
        )

    def _game(self, game: str, session: Session) -> str:
        count, title = session.games[game], _(self._kits[game].game.title)
        played = ngettext("{game}: {count} game", "{game}: {count} games", count)
        text = played.format(game=title, count=count)
        if game in session.levels:
            return _("{games}, up to level {level}").format(games=text, level=session.levels[game])
        return text


def _caution() -> Element:
    caution = _("These are notes of play, not an assessment. Luck and hints play a large part.")
    return el("p.detail.caution", caution)


def _days_by_page(practice: Practice) -> list[list[date]]:
    pages: list[list[date]] = []
    room = 0
    for day, session in practice.days.items():
        letters = sum(len(_(word)) + 3 for word in session.words)
        lines = 2 + len(session.tries) + ceil(letters / LETTERS_A_LINE)
        if lines > room:
            pages.append([])
            room = LINES_A_PAGE
        pages[-1].append(day)
        room -= lines
    return pages
