"""One monster up close: it dances, and can be renamed, saved, printed or deleted."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine.i18n import _
from engine.seats import LONGEST_NAME
from games.make_a_monster.gallery.album import Kept
from games.make_a_monster.gallery.names import silly_name
from games.make_a_monster.gallery.ui import store, take_away
from games.make_a_monster.gallery.ui.dancer import Dancer
from games.make_a_monster.ui.figure import Figure
from ui.audio import speech
from ui.page import dialogs, dom, motion, widgets
from ui.page.dom import Element, el


class Spotlight:
    def __init__(self, kept: Kept) -> None:
        self._kept = kept
        self._name_if_blank = kept.name
        self._dialog = dialogs.Dialog("spotlight", kept.name)
        self._dancer = Dancer(Figure(kept.monster, "alive"), self._dance)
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

    async def show(self, come_back: Callable[[Kept], object]) -> None:
        """Until it is closed. `come_back` leads back from the colouring page."""
        self._dance()
        answer = await self._dialog.ask(*self._contents())
        speech.hush()
        if answer == "colour":
            take_away.show_colouring_page(self._kept, partial(come_back, self._kept))

    def _contents(self) -> list[Element]:
        def tool(name: str, label: str, on_tap: Callable[[], object]) -> Element:
            return dom.button("tile", on_tap, dom.icon(name), el("small", label), data_grown_up="")

        # Kept at every letter, so that no way of leaving can lose a name.
        dom.on(self._field, "input", lambda _event: self._rename(self._field.value))
        self._die = widgets.round_button("dice-five", _("Another name"), self._roll)
        return [
            self._dancer.element,
            self._dialog.close_button(),
            dom.on(el("form", self._field, self._die), "submit", self._done_typing),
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
        with store.changing() as album:
            album.rename(self._kept.id, name.strip() or self._name_if_blank)
        self._kept = album.monsters.get(self._kept.id, self._kept)
        dom.set_attributes(self._dialog.element, aria_label=self._kept.name)

    def _roll(self) -> None:
        self._rename(silly_name(store.load().names))
        motion.wiggle(self._die)
        self._announce_name()

    def _done_typing(self, event: Any) -> None:
        event.preventDefault()
        dom.focus(self._dancer.element)
        self._announce_name()

    def _announce_name(self) -> None:
        self._field.value = self._name_if_blank = self._kept.name
        self._dance()

    async def _save(self) -> None:
        await take_away.save_png(self._kept, styled_like=self._dancer.element)

    async def _delete(self) -> None:
        if await dialogs.gate(_("Delete this for good?")):
            with store.changing() as album:
                album.delete(self._kept.id)
            self._dialog.answer()
