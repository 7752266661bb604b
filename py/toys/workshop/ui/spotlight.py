"""One monster up close. A child can tickle and colour it. All else takes a grown-up."""

from functools import partial

from engine.i18n import _
from monsters.album import Kept
from monsters.gallery import Gallery
from monsters.names import is_silly, name_line, silly_name
from monsters.ui.creature import Creature
from toys.workshop.postcards import Draft
from toys.workshop.ui import take_away
from toys.workshop.ui.dancer import dance_floor
from toys.workshop.ui.postcard import send_postcard
from toys.workshop.ui.renaming import ask_for_name
from ui.page import dom
from ui.page.dom import el
from ui.page.element import Element
from ui.services import Ui


class Spotlight:
    """The dialog that shows one monster and its tools."""

    def __init__(self, ui: Ui, gallery: Gallery, kept: Kept) -> None:
        self._ui = ui.with_new_scope()  # The monster and its handlers end with the dialog.
        self._gallery = gallery
        self._kept = kept
        self._dialog = self._ui.dialogs.new("spotlight", kept.name)
        self._creature = Creature(self._ui, kept.monster, kept.paint)
        self._floor = dance_floor(self._ui, self._creature, self._dance)
        dom.set_attributes(self._floor, data_family=kept.family)
        self._name = el("bdi.name", role="status")
        self._die = self._ui.widgets.round_button("dice-five", _("Another name"), self._roll, "die")
        padlock = self._ui.widgets.round_button("lock-simple", _("For grown-ups"), self._unlock)
        dom.set_attributes(padlock, data_grown_up="")
        self._tools = el("div.row", padlock)

    async def show(self) -> bool:
        """Show the dialog until it is closed.

        Returns whether the child wants to colour the monster in.
        """
        self._draw_name()
        self._dance()
        try:
            answer = await self._dialog.ask(*self._contents())
        finally:
            self._ui.scope.close()
        self._ui.speech.hush()
        return answer == "colour"

    def _contents(self) -> list[Element]:
        palette = self._ui.widgets.round_button(
            "palette", _("Colour it in"), self._colour, "paints"
        )
        self._floor.prepend(palette)
        return [
            self._floor,
            self._dialog.close_button(),
            el("div.name-plate", self._name, self._die),
            self._tools,
        ]

    async def _unlock(self) -> None:
        if await self._ui.dialogs.gate(_("Rename, save, send or delete this monster.")):
            tile = partial(self._ui.widgets.tile, data_grown_up="")
            dom.refill(
                self._tools,
                [
                    tile("pencil-simple", _("Rename"), self._type_name),
                    tile("download-simple", _("Save as a picture"), self._save),
                    tile("envelope-simple", _("Send a postcard"), self._send),
                    tile("trash", _("Delete"), self._delete),
                ],
            )
            dom.focus(dom.find(self._tools, "button"))

    def _dance(self) -> None:
        self._creature.dance()
        self._ui.speech.say_now(name_line(self._kept.name))

    def _draw_name(self) -> None:
        self._name.textContent = self._kept.name
        self._die.hidden = not is_silly(self._kept.name)
        dom.set_attributes(self._dialog.element, aria_label=self._kept.name)

    def _rename(self, name: str) -> None:
        self._gallery.rename(self._kept.id, name)
        self._kept = self._gallery.load().monsters.get(self._kept.id, self._kept)
        self._draw_name()

    def _roll(self) -> None:
        album = self._gallery.load()
        self._kept = album.monsters.get(self._kept.id, self._kept)  # Another tab may have named it.
        if is_silly(self._kept.name):
            self._rename(silly_name(album.names))
        self._draw_name()
        self._ui.motion.wiggle(self._die)
        self._dance()

    async def _type_name(self) -> None:
        await ask_for_name(self._ui, self._kept.name, self._rename)
        self._dance()

    async def _save(self) -> None:
        await take_away.save_png(self._ui, self._kept, styled_like=self._floor)

    async def _send(self) -> None:
        await send_postcard(self._ui, Draft.of(self._kept.parts, self._kept.paint))

    def _colour(self) -> None:
        self._dialog.answer("colour")

    async def _delete(self) -> None:
        if await self._ui.dialogs.confirm(_("Delete this for good?"), _("Delete")):
            self._gallery.delete(self._kept.id)
            self._dialog.answer()
