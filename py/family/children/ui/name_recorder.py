"""Lets a grown-up record a player's name. Show it only behind the gate."""

import asyncio
from collections.abc import Callable
from functools import partial

from engine.i18n import _
from family.children.recorded_names import Names, compact
from ui.audio import microphone
from ui.page.dom import el
from ui.page.element import Element
from ui.services import Ui

LONGEST_SECONDS = 3
"""With the silence before the name, which is trimmed."""


class NameRecorder:
    def __init__(self, ui: Ui, redraw: Callable[[], None]) -> None:
        self._ui = ui
        self._redraw = redraw

    def row(self, name: str, *, is_named: bool = True) -> Element:
        """Where the name already stands beside the row, the row says what it is for instead."""
        button = self._ui.widgets.round_button
        if self._ui.speech.names.all().sound(name):
            purpose = _("The recorded name")
            buttons = [
                button("speaker-high", _("Listen"), partial(self._listen, name)),
                button("x", _("Remove the recording"), partial(self._remove, name)),
            ]
        else:
            purpose = _("Record the name")
            buttons = [button("microphone", purpose, partial(self._record, name))]
        label = el("bdi.label", name if is_named else purpose)
        return el("div.setting.recorded-name", label, *buttons, role="group", aria_label=name)

    async def _record(self, name: str) -> None:
        ui, stop = self._ui, asyncio.Event()
        dialog = ui.dialogs.new("question", _("Record the name"))
        prompt = el("p", _("Waiting for the microphone…"), role="status")

        def started() -> None:
            prompt.textContent = _("Say “{name}” now.").format(name=f"\u2068{name}\u2069")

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
        ui.speech.names.add(Names({name: compact(sound)}))
        ui.offline.keep_storage()
        self._redraw()
        await self._listen(name)

    async def _listen(self, name: str) -> None:
        recording = self._ui.speech.names.recording(name)
        if recording is not None and not await self._ui.sound.play_recording(recording):
            self._ui.notices.tell(_("Turn the sound on to hear it."))

    def _remove(self, name: str) -> None:
        self._ui.speech.names.remove(name)
        self._redraw()
