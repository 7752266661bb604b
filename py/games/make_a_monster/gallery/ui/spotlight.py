"""One monster up close: it dances, and can be renamed, saved, printed or deleted."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine.i18n import _
from engine.seats import LONGEST_NAME
from games.make_a_monster.gallery.album import Kept
from games.make_a_monster.gallery.names import silly_name
from games.make_a_monster.gallery.ui import take_away
from games.make_a_monster.gallery.ui.dancer import Dancer
from games.make_a_monster.gallery.ui.store import Gallery
from games.make_a_monster.ui.figure import Figure
from ui.page import dom
from ui.page.dom import el
from ui.page.element import Element
from ui.services import Ui


class Spotlight:
    def __init__(self, ui: Ui, gallery: Gallery, kept: Kept) -> None:
        self._ui = ui
        self._gallery = gallery
        self._kept = kept
        self._name_if_blank = kept.name
        self._dialog = self._ui.dialogs.new("spotlight", kept.name)
        self._dancer = Dancer(ui, Figure(kept.monster, "alive"), self._dance)
        dom.set_attributes(self._dancer.element, aria_label=_("Dance!"), data_family=kept.family)
        self._field = el(
            "input",
            value=kept.name,
            maxlength=LONGEST_NAME,
            aria_label=_("Name"),
            dir="auto",
            autocomplete="off",
            spellcheck=False,
            enterkeyhint="done",
        )

    async def show(self) -> Kept | None:
        """Until it is closed. Returns the monster if its colouring page is wanted."""
        self._dance()
        answer = await self._dialog.ask(*self._contents())
        self._ui.speech.hush()
        return self._kept if answer == "colour" else None

    def _contents(self) -> list[Element]:
        def tool(name: str, label: str, on_tap: Callable[[], object]) -> Element:
            return self._ui.widgets.tile(name, label, on_tap, data_grown_up="")

        # Kept at every letter, so that no way of leaving can lose a name.
        self._ui.scope.on(self._field, "input", lambda _event: self._rename(self._field.value))
        self._die = self._ui.widgets.round_button("dice-five", _("Another name"), self._roll)
        return [
            self._dancer.element,
            self._dialog.close_button(),
            self._ui.scope.on(el("form", self._field, self._die), "submit", self._done_typing),
            el(
                "div.row",
                tool("download-simple", _("Save as a picture"), self._save),
                tool("palette", _("Colouring page"), partial(self._dialog.answer, "colour")),
                tool("trash", _("Delete"), self._delete),
            ),
        ]

    def _dance(self) -> None:
        self._dancer.dance(self._kept.name)

    def _rename(self, name: str) -> None:
        with self._gallery.changing() as album:
            album.rename(self._kept.id, name.strip() or self._name_if_blank)
        self._kept = album.monsters.get(self._kept.id, self._kept)
        dom.set_attributes(self._dialog.element, aria_label=self._kept.name)

    def _roll(self) -> None:
        self._rename(silly_name(self._gallery.load().names))
        self._ui.motion.wiggle(self._die)
        self._announce_name()

    def _done_typing(self, event: Any) -> None:
        event.preventDefault()
        dom.focus(self._dancer.element)
        self._announce_name()

    def _announce_name(self) -> None:
        self._field.value = self._name_if_blank = self._kept.name
        self._dance()

    async def _save(self) -> None:
        await take_away.save_png(self._ui, self._kept, styled_like=self._dancer.element)

    async def _delete(self) -> None:
        if await self._ui.dialogs.gate(_("Delete this for good?")):
            with self._gallery.changing() as album:
                album.delete(self._kept.id)
            self._dialog.answer()
