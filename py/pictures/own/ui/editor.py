"""Turns a photo into four cards."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from pyscript.ffi import to_js

from engine.i18n import _
from engine.records import Unreadable
from pictures.own.formats import OwnPicture
from pictures.own.library import Library
from pictures.own.ui import photos
from pictures.own.ui.card_row import CardRow
from pictures.own.ui.draft import CARDS, Draft
from pictures.own.ui.marker import Marker, key_help
from pictures.own.ui.stored_library import StoredLibrary
from ui.page.dom import el
from ui.page.element import Element
from ui.screen import Navigator, Opener, Screen

GROWTH = 3 + 3j


async def editor_for(store: StoredLibrary, file: Any) -> Opener:
    """Open a photo, and return the opener of its editor.

    Raises `Unreadable` if the file cannot be shown.
    """
    return partial(EditorScreen, store=store, draft=Draft(*await photos.open_photo(file)))


class EditorScreen(Screen):
    """The screen on which a grown-up marks and names a photo's three parts."""

    name = "own-editor"
    is_behind_gate = True

    def __init__(self, navigator: Navigator, store: StoredLibrary, draft: Draft) -> None:
        super().__init__(navigator)
        self._draft = draft
        self._store = store
        self._is_saving = False

    def contents(self) -> list[Element | None]:
        draft, original = self._draft, self._draft.original
        self._marker = marker = Marker(self.ui.scope, draft, self._draw)
        self._rows = [
            CardRow(
                self.ui,
                draft,
                card,
                partial(self._choose, card),
                self._report,
                self._stop_recordings,
            )
            for card in CARDS
        ]
        for card in CARDS[1:]:  # shows which box is being named
            self.ui.scope.on(self._rows[card].field, "focus", partial(self._naming, card))
        self._tip = el("p.tip", role="status")
        self._problem = el("p.problem", role="alert")
        tools = el(
            "div.row.tools",
            self.ui.widgets.round_button(
                "minus", _("Make the box smaller"), partial(marker.grow, -GROWTH)
            ),
            self.ui.widgets.round_button(
                "plus", _("Make the box bigger"), partial(marker.grow, GROWTH)
            ),
            self.ui.widgets.round_button("arrow-clockwise", _("Turn the picture"), marker.turn),
        )
        ending = el(
            "div.row",
            self.ui.widgets.pill("trash", _("Delete"), partial(self._delete, original))
            if original
            else None,
            self.ui.widgets.pill("check", _("Save"), self._save, "main"),
        )
        return [
            self.header(_("Edit picture") if original else _("New picture")),
            el(
                "div.workbench",
                el(
                    "div.easel", self._tip, marker.element, tools, el("p.note.key-help", key_help())
                ),
                el("div.card-rows", *(row.element for row in self._rows), self._problem, ending),
            ),
        ]

    def shown(self) -> None:
        self._marker.choose(self._marker.chosen)

    def unmount(self) -> None:
        self._stop_recordings()
        super().unmount()

    def unsaved_warning(self) -> str:
        return _("Leave without saving this picture?") if self._draft.is_changed() else ""

    def _stop_recordings(self) -> None:
        for row in self._rows:
            row.stop_recording()

    def _naming(self, card: int, _event: object) -> None:
        self._marker.choose(card)

    def _choose(self, card: int) -> None:
        self._marker.choose(card)
        self._marker.element.focus()

    def _draw(self) -> None:
        chosen = self._marker.chosen
        for card, row in enumerate(self._rows):
            row.draw(card == chosen)
        if not chosen:
            tip = _("Move the frame to choose what the big card shows.")
        elif self._draft.box(chosen):
            tip = _("Drag a box or its corners to adjust it.")
        else:
            tip = _("Draw a box around part {number}.").format(number=chosen)
        if self._tip.textContent != tip:  # or a screen reader would repeat it all through a drag
            self._tip.textContent = tip

    def _report(self, problem: str) -> None:
        self._problem.textContent = problem
        if problem:
            self._problem.scrollIntoView(to_js({"block": "nearest"}))

    async def _save(self) -> None:
        for row in self._rows:
            await row.finish_recording()
        if (card := self._draft.unmarked()) is not None:
            self._report(_("Draw a box around part {number}.").format(number=card))
            self._choose(card)
        elif (card := self._draft.unnamed()) is not None:
            self._report(_("Give the picture and each of its parts a name."))
            self._rows[card].field.focus()
        elif not self._draft.is_changed():
            await self.navigator.back()
        else:
            await self._finish(partial(self._draft.save, self._store))

    async def _delete(self, picture: OwnPicture) -> None:
        if await self.ui.dialogs.confirm(_("Delete this for good?"), _("Delete")):
            await self._finish(
                partial(self._store.change, partial(Library.without_picture, picture=picture))
            )

    async def _finish(self, write: Callable[[], Awaitable[object]]) -> None:
        """Run `write` and leave the editor. On failure the editor stays as it is, to try again."""
        if self._is_saving:
            return
        self._is_saving = True
        try:
            await write()
        except Unreadable as error:
            self._is_saving = False
            self._report(str(error))
        else:
            self.ui.offline.keep_storage()
            await self.navigator.back()
