"""One card in the editor: how it will look, its name, and that name in your own voice."""

import asyncio
from collections.abc import Callable
from typing import Any

from engine.i18n import _
from pictures.own.formats import LONGEST_NAME
from pictures.own.ui import photos
from pictures.own.ui.draft import Draft, card_name
from storage.browser import blobs
from ui.audio import microphone
from ui.page import dom
from ui.page.dom import el
from ui.page.element import Element
from ui.page.tasks import Task
from ui.services import Ui

PREVIEW_SIDE = 160


class CardRow:
    """The editor's row for one card."""

    def __init__(
        self,
        ui: Ui,
        draft: Draft,
        card: int,
        choose: Callable[[], object],
        report: Callable[[str], None],
        stop_recordings: Callable[[], None],
    ) -> None:
        self._ui = ui
        self._draft = draft
        self._card = card
        self._report = report
        self._stop_recordings = stop_recordings
        self._drawn: object = None
        self._stop = asyncio.Event()
        self._recording: Task | None = None
        self._face = el("span.face", dom.icon("crop"))
        badge = el("b", str(card) if card else dom.icon("image"))
        self._preview = self._ui.widgets.button(
            "preview", choose, self._face, badge, aria_label=card_name(card)
        )
        self.field = el(
            "input",
            value=draft.names[card],
            maxlength=LONGEST_NAME,
            placeholder=_("What is this part called?") if card else _("What is in the picture?"),
            autocomplete="off",
            autocapitalize="off" if card else None,
            dir="auto",
        )
        self._voice = el("div.voice")
        label = el(
            "label",
            el("small", card_name(card)),
            self._ui.scope.on(self.field, "input", self._name),
        )
        self.element = el("div.card-row", self._preview, label, self._voice)
        dom.set_attributes(self.element, role="group", aria_label=card_name(card), data_card=card)
        self._draw_voice()

    def draw(self, is_chosen: bool) -> None:
        dom.set_attributes(self._preview, aria_pressed=is_chosen)
        canvas, box = self._draft.canvas, self._draft.box(self._card)
        if box and (canvas, box) != self._drawn:
            self._drawn = canvas, box
            self._face.replaceChildren(photos.cropped(canvas, box, PREVIEW_SIDE))

    def stop_recording(self) -> None:
        self._stop.set()

    async def finish_recording(self) -> None:
        """Keep what has been said so far, but do not wait on a question about the microphone."""
        self._stop.set()
        if self._recording and self._voice.querySelector(".recording"):
            await self._recording

    def _name(self, event: Any) -> None:
        self._draft.name(self._card, event.target.value.strip()[:LONGEST_NAME])

    def _draw_voice(self, *, recording: bool = False) -> None:
        buttons: list[Element | None]
        if recording:
            buttons = [
                self._ui.widgets.round_button(
                    "stop", _("Stop recording"), self._stop.set, "recording"
                )
            ]
        elif self._draft.voices[self._card]:
            buttons = [
                self._ui.widgets.round_button(
                    "speaker-high", _("Listen"), self._listen, "recorded"
                ),
                self._ui.widgets.round_button("x", _("Remove the recording"), self._remove),
            ]
        else:
            buttons = [
                self._ui.widgets.round_button("microphone", _("Record the name"), self._start)
            ]
        dom.refill(self._voice, buttons)

    def _start(self) -> None:
        if self._recording is None or self._recording.done():
            self._stop_recordings()
            self._stop.clear()
            self._recording = self._ui.scope.spawn(self._record())

    async def _record(self) -> None:
        self._report("")
        try:
            voice = await microphone.record(
                self._ui.sound, self._stop, lambda: self._draw_voice(recording=True)
            )
            self._draft.voice(self._card, voice)
        except microphone.NoRecording as error:
            self._report(str(error))
        self._draw_voice()

    async def _listen(self) -> None:
        played = await self._ui.sound.play_recording(
            blobs.make(self._draft.voices[self._card], kind="audio/wav")
        )
        self._report("" if played else _("Turn the sound on to hear it."))

    def _remove(self) -> None:
        self._draft.voice(self._card, b"")
        self._draw_voice()
