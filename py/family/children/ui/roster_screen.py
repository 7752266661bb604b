"""For grown-ups: all the children, and the ways to add more."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from engine.i18n import _
from family.children.ui import guest_names
from family.children.ui.child_screen import ChildScreen, SaveFile
from family.children.ui.class_list_screen import ClassListScreen
from family.children.ui.picker import child_button
from storage.children import MOST, Child
from ui.feature import Feature
from ui.page.dom import el
from ui.page.element import Element
from ui.page.stage import Change
from ui.screen import Navigator, Screen


class RosterScreen(Screen):
    name = "children"
    is_behind_gate = True

    def __init__(
        self, navigator: Navigator, save_file: SaveFile, features: Sequence[Feature]
    ) -> None:
        super().__init__(navigator)
        self._child_screen = partial(ChildScreen, save_file=save_file, features=features)

    async def load(self) -> None:
        self._guests = await guest_names.section(self.ui)

    def contents(self) -> list[Element | None]:
        widgets, children = self.ui.widgets, self.ui.store.roster.children
        faces = [child_button(self.ui, child, partial(self._open, child)) for child in children]
        here, room = [child.name for child in children], MOST - len(children)
        class_list = partial(ClassListScreen, already_here=here, room=room, add=self._add_class)
        adding = [
            widgets.pill("plus", _("Add a child"), self._add, "main"),
            widgets.pill(
                "users-three", _("Paste a class list"), partial(self.navigator.open, class_list)
            ),
        ]
        about = _("Each child has their own games, level, stickers and monsters.")
        names = _("Tap a child to record their name, or to set their age and level.")
        limit = _("A device has room for {count} children.").format(count=MOST)
        return [
            self.header(_("Children")),
            el(
                "section.sheet",
                el("div.children", *faces, data_many="") if faces else None,
                el("p.note", about, " ", names if children else None, " ", limit),
                el(
                    "div.row",
                    *(adding if room else []),
                    widgets.file_picker("upload-simple", _("Open a child’s file"), self._import),
                ),
            ),
            self._guests,
        ]

    def changed(self, change: Change) -> None:
        if change == "storage":
            self.redraw()

    async def _open(self, child: Child) -> None:
        await self.navigator.open(partial(self._child_screen, child=child))

    async def _add(self) -> None:
        for child in self.ui.store.add_children([""]):
            await self._open(child)

    def _add_class(self, names: list[str]) -> None:
        self.navigator.ui.store.add_children(names)
        self.navigator.ui.offline.keep_storage()

    async def _import(self, file: Any) -> None:
        await self.navigator.open_file(file)
        self.redraw()
