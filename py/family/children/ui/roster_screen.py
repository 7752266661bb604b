"""For grown-ups: all the children, and the ways to add more."""

from functools import partial
from typing import Any

from engine.i18n import _
from family.children.roster import MOST, Child
from family.children.ui.child_screen import ChildScreen
from family.children.ui.class_list_screen import ClassListScreen
from family.children.ui.family import Family
from family.children.ui.picker import child_button
from ui.page.dom import el
from ui.page.element import Element
from ui.screen import Navigator, Screen


class RosterScreen(Screen):
    name = "children"

    def __init__(self, navigator: Navigator, family: Family) -> None:
        super().__init__(navigator)
        self._family = family

    async def load(self) -> None:
        self._family.name_first_child()

    def contents(self) -> list[Element | None]:
        widgets, children = self.ui.widgets, self.ui.children.refresh().children
        faces = (child_button(self.ui, child, partial(self._open, child)) for child in children)
        class_list = ClassListScreen
        adding = [
            widgets.pill("plus", _("Add a child"), self._add, "main"),
            widgets.pill(
                "users-three", _("Paste a class list"), partial(self.navigator.open, class_list)
            ),
        ]
        is_full = len(children) >= MOST
        about = _("Each child has their own games, level, stickers and monsters.")
        limit = _("A device has room for {count} children.").format(count=MOST)
        return [
            self.header(_("Children")),
            el(
                "section.sheet",
                el("div.children", *faces, data_many=""),
                el("p.note", about, " ", limit),
                el(
                    "div.row",
                    *([] if is_full else adding),
                    widgets.file_picker("upload-simple", _("Open a child’s file"), self._import),
                ),
            ),
        ]

    async def _open(self, child: Child) -> None:
        await self.navigator.open(partial(ChildScreen, family=self._family, child=child.id))

    async def _add(self) -> None:
        if len(self.ui.children.refresh().children) < MOST:
            self.ui.children.change(lambda roster: roster.with_new_children([""]))
            await self._open(self.ui.children.roster.children[-1])

    async def _import(self, file: Any) -> None:
        await self.ui.files.bring_in(file)
        self.redraw()
