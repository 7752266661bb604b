"""One language's words as pictures, to find one that is to be recorded or changed."""

from functools import partial
from typing import Any

from engine.i18n import _
from engine.search import search
from pictures.own_words.ui.recorder import RecorderScreen
from pictures.own_words.ui.words_screen import WordsScreen
from pictures.own_words.vocabulary import Entry
from ui.page import art, dom
from ui.page.dom import el, icon
from ui.page.element import Element

AT_A_TIME = 48
"""Drawing all of the several hundred pictures would take seconds."""


class WordListScreen(WordsScreen):
    name = "own-word-list"

    def contents(self) -> list[Element | None]:
        label = _("Search by word")
        field = el("input", type="search", dir="auto", placeholder=label, aria_label=label)
        self._tiles = el("div.picture-shelf")
        self._more = self.ui.widgets.pill("plus", _("Show more"), self._show_more)
        self._nothing = el("p.note", role="status")
        self._find("")
        finder = el("label.finder", icon("magnifying-glass"), field)
        self.ui.scope.on(field, "input", self._typed)
        sheet = el("div.sheet", finder, self._nothing, self._tiles, self._more)
        return [self.header(self.language_name), sheet]

    def _typed(self, event: Any) -> None:
        self._find(event.target.value)

    def _find(self, query: str) -> None:
        by_key = {entry.name.key: entry for entry in self.entries}
        words = {
            key: (entry.name.text, self.prompt(entry), self.own(entry.name).text or "")
            for key, entry in by_key.items()
        }
        self._waiting = [by_key[key] for key in search(query, words)]
        self._nothing.textContent = "" if self._waiting else _("No picture has that name.")
        self._tiles.replaceChildren()
        self._add_tiles()

    def _show_more(self) -> None:
        dom.focus(self._add_tiles()[0])

    def _add_tiles(self) -> list[Element]:
        tiles = list(map(self._tile, self._waiting[:AT_A_TIME]))
        self._waiting = self._waiting[AT_A_TIME:]
        self._tiles.append(*tiles)
        self._more.hidden = not self._waiting
        return tiles

    def _tile(self, entry: Entry) -> Element:
        own, recorder = self.own(entry.name), partial(RecorderScreen, code=self.code, only=entry)
        mark = el("span.recorded", icon("speaker-high"), role="img", aria_label=_("Recorded"))
        return self.ui.widgets.button(
            "picture-tile",
            partial(self.navigator.open, recorder),
            el("span.face", art.image(entry.drawing)),
            el("bdi", entry.name.text),
            el("bdi.note", own.text or self.prompt(entry)),
            mark if own.sound else None,
        )
