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
from pictures.own.ui.services import OwnPictures
from ui.page.dom import el
from ui.page.element import Element
from ui.screen import Navigator, Opener, Screen

GROWTH = 3 + 3j


async def editor_for(own: OwnPictures, file: Any) -> Opener:
    """Open a photo, and return the opener of its editor.

    Raises `Unreadable` if the file cannot be shown or stored.
    """
    draft = Draft(*await photos.open_photo(file))
    await own.drafts.add_photo(draft)
    return partial(EditorScreen, own=own, draft=draft)


class EditorScreen(Screen):
    """The screen on which a grown-up marks and names a photo's three parts."""

    name = "own-editor"
    is_behind_gate = True

    def __init__(self, navigator: Navigator, own: OwnPictures, draft: Draft) -> None:
        super().__init__(navigator)
        self._draft = draft
        self._own = own
        draft.on_change = self._store_draft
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
            self.ui.widgets.pill("trash", _("Delete"), partial(self._delete, original)),
            self.ui.widgets.pill("arrow-u-up-left", _("Undo my changes"), self._finish)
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
        self.ui.notices.withdraw("file")
        self._marker.choose(self._marker.chosen)

    def unmount(self) -> None:
        self._stop_recordings()
        super().unmount()

    def _store_draft(self) -> None:
        async def store() -> None:
            try:
                await self._own.drafts.keep(self._draft)
            except Unreadable as error:
                self.ui.notices.tell(str(error))

        if not self._is_saving:
            self.navigator.ui.scope.spawn(store())  # It must outlast this screen.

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
            await self._finish()
        else:
            await self._finish(partial(self._draft.save, self._own.store))

    async def _delete(self, picture: OwnPicture | None) -> None:
        if not await self.ui.dialogs.confirm(_("Delete this for good?"), _("Delete")):
            return
        if picture:
            without_it = partial(Library.without_picture, picture=picture)
            await self._finish(partial(self._own.store.change, without_it))
        else:
            await self._finish()

    async def _finish(self, write: Callable[[], Awaitable[object]] | None = None) -> None:
        """Run `write`, drop the draft and leave. On failure the editor stays, to try again."""
        if self._is_saving:
            return
        self._is_saving = True
        try:
            if write:
                await write()
            await self._own.drafts.drop(self._draft)
        except Unreadable as error:
            self._is_saving = False
            self._report(str(error))
        else:
            self.ui.offline.keep_storage()
            await self.navigator.back()
