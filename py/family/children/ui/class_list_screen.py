"""For grown-ups: paste a list of names, see what was understood, and add them all."""

from functools import partial
from typing import Any

from engine.i18n import _, ngettext
from family.children.class_list import Entry, read_class_list
from family.children.roster import MOST
from ui.page import dom
from ui.page.dom import el
from ui.page.element import Element
from ui.screen import Navigator, Screen

LONGEST_PREVIEW = 5 * MOST


class ClassListScreen(Screen):
    name = "class-list"

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._entries: list[Entry] = []
        self._ticked: set[int] = set()
        self._preview = el("section.sheet", hidden="")

    def contents(self) -> list[Element | None]:
        field = self.ui.scope.on(el("textarea", rows=8, dir="auto"), "input", self._read)
        label = el("label", _("Paste the names here, one on each line."), field)
        return [self.header(_("Paste a class list")), el("section.sheet", label), self._preview]

    def unsaved_warning(self) -> str:
        return _("Leave without adding these children?") if self._ticked else ""

    def _read(self, event: Any) -> None:
        here = (child.name for child in self.ui.children.refresh().children)
        self._entries = read_class_list(event.target.value, here)[:LONGEST_PREVIEW]
        self._ticked = {number for number, entry in enumerate(self._entries) if not entry.doubt}
        self._draw_preview()

    def _tick(self, number: int, _is_on: bool) -> None:
        self._ticked ^= {number}
        self._draw_preview()

    def _draw_preview(self) -> None:
        count, room = len(self._ticked), MOST - len(self.ui.children.roster.children)
        label = ngettext("Add {count} child", "Add {count} children", count).format(count=count)
        add = self.ui.widgets.pill("plus", label, self._add, "main")
        add.disabled = not 0 < count <= room
        too_many = _("A device has room for {count} children.").format(count=MOST)
        rows = (self._row(number, entry) for number, entry in enumerate(self._entries))
        problem = el("p.problem", too_many if count > room else None, role="alert")
        dom.refill(self._preview, [el("div.names", *rows), problem, el("div.row", add)])
        self._preview.hidden = not self._entries

    def _row(self, number: int, entry: Entry) -> Element:
        is_on, tick = number in self._ticked, partial(self._tick, number)
        row = self.ui.widgets.switch("smiley", entry.name, is_on, tick)
        if entry.doubt:
            dom.find(row, ".label").append(el("small", entry.doubt))
        return row

    async def _add(self) -> None:
        names = [self._entries[number].name for number in sorted(self._ticked)]
        self.ui.children.change(
            lambda roster: roster.with_new_children(names[: MOST - len(roster.children)])
        )
        await self.navigator.back()
