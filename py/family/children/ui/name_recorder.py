"""Lets a grown-up record a player's name. Show it only behind the gate."""

import asyncio
from functools import partial

from engine.i18n import _
from engine.lines import name_of
from engine.seats import Seat
from family.children.recorded_names import compact, keep_sound, sound_of
from storage.backends import Unavailable
from storage.browser import blobs
from ui.audio import microphone
from ui.page import dom
from ui.page.dom import el
from ui.services import Ui

LONGEST_SECONDS = 3
"""With the silence before the name, which is trimmed."""


class NameRecorder:
    """One row of buttons that record, play and remove the name of a child or a guest."""

    def __init__(self, ui: Ui, seat: Seat, *, is_named: bool = True) -> None:
        """Where the name already stands beside the row, the row says what it is for instead."""
        self._ui = ui
        self._seat = seat
        self._is_named = is_named
        self._sound = b""
        self.element = el("div.setting.recorded-name", role="group")

    async def load(self) -> None:
        self._sound = await sound_of(self._ui.store, self._seat)
        self._draw()

    def rename(self, seat: Seat) -> None:
        self._seat = seat
        self._draw()

    def _draw(self) -> None:
        button, name = self._ui.widgets.round_button, self._seat.called
        if self._sound:
            purpose = _("The recorded name")
            buttons = [
                button("speaker-high", _("Listen"), self._listen),
                button("x", _("Remove the recording"), partial(self._keep, b"")),
            ]
        else:
            purpose = _("Record the name")
            buttons = [button("microphone", purpose, self._record)]
        dom.set_attributes(self.element, aria_label=name)
        dom.refill(self.element, [el("bdi.label", name if self._is_named else purpose), *buttons])

    async def _record(self) -> None:
        ui, stop = self._ui, asyncio.Event()
        dialog = ui.dialogs.new("question", _("Record the name"))
        prompt = el("p", _("Waiting for the microphone…"), role="status")

        def started() -> None:
            prompt.textContent = _("Say “{name}” now.").format(name=name_of(self._seat))

        async def show() -> None:
            await dialog.ask(prompt, ui.widgets.pill("stop", _("Stop recording"), dialog.answer))
            stop.set()

        ui.scope.spawn(show())
        try:
            sound = await microphone.record(ui.sound, stop, started, LONGEST_SECONDS)
        except microphone.NoRecording as error:
            ui.notices.tell(str(error))
            return
        finally:
            dialog.answer()
        await self._keep(compact(sound))
        ui.offline.keep_storage()
        await self._listen()

    async def _keep(self, sound: bytes) -> None:
        try:
            await keep_sound(self._ui.store, self._seat, sound)
        except Unavailable as error:
            self._ui.notices.tell(str(error))
        await self.load()

    async def _listen(self) -> None:
        if self._sound and not await self._ui.sound.play_recording(blobs.make(self._sound)):
            self._ui.notices.tell(_("Turn the sound on to hear it."))
