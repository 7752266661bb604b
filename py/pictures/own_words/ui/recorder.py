"""Goes through the pictures with one tap for each word: see it, say it, hear it, next."""

import asyncio
from functools import partial
from typing import Any

from engine.i18n import _
from engine.records import Record, Unreadable
from pictures.own_words.ui.keeper import Keeper
from pictures.own_words.ui.words_screen import WordsScreen
from pictures.own_words.vocabulary import Entry
from storage.browser import blobs
from storage.own_words import LONGEST_TEXT
from ui.audio import microphone, word_sounds
from ui.audio.word_sounds import WordSounds
from ui.device.languages import tag_of
from ui.page import art, dom
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.page.stage import Change
from ui.page.tasks import Task
from ui.screen import Navigator


class RecorderScreen(WordsScreen):
    name = "recorder"

    def __init__(self, navigator: Navigator, code: str, only: Entry | None = None) -> None:
        """With `only`, it opens at that word and stays there after a recording."""
        super().__init__(navigator, code)
        self._only = only
        self._place = 0
        self._stop: asyncio.Event | None = None
        """It is there while the microphone is on."""
        self._playing: Task | None = None
        self._status = el("p.cue", role="status")

    async def load(self) -> None:
        await super().load()
        self._place = self.entries.index(self._only) if self._only else self._where_we_stopped()

    def contents(self) -> list[Element | None]:
        entry, button = self.entries[self._place], self.ui.widgets.round_button
        own = self.own(entry.name)
        count = _("{number} of {count}").format(number=self._place + 1, count=len(self.entries))
        self._microphone = button("microphone", _("Record"), self._tapped, "main.big.microphone")
        self._status.textContent = _("Tap the microphone, and say it.")
        listen = button("speaker-high", _("Listen"), self._listen_again)
        remove = button("trash", _("Remove the recording"), partial(self._remove, entry))
        enough = _("Nine words are enough for a game. You can stop at any time.")
        if self.code == self.ui.languages.code:
            enough = _("The app’s own voice cannot say a word that you type, so record it too.")
        card = el("span.face", art.image(entry.drawing))
        return [
            self.header(self.language_name, el("span.count", count)),
            el(
                "div.studio",
                el("div.shown", card, el("div.takes", listen, remove) if own.sound else None),
                el(
                    "div.desk",
                    el("h2", entry.name.text, aria_live="polite"),
                    self._field(entry) if entry.is_word else None,
                    el(
                        "div.row",
                        button("arrow-fat-left", _("The word before"), partial(self._step, -1)),
                        self._microphone,
                        button("arrow-fat-right", _("Next"), partial(self._step, 1)),
                    ),
                    self._status,
                    el("p.note", enough),
                ),
            ),
        ]

    def shown(self) -> None:
        dom.focus(self._microphone)

    def changed(self, change: Change) -> None:
        if change == "visibility" and self._stop:
            self._stop.set()

    def _field(self, entry: Entry) -> Element:
        prompt, label = self.prompt(entry), _("Type it too, if you like")
        field = el("input", dir="auto", lang=tag_of(self.code), maxlength=LONGEST_TEXT)
        dom.set_attributes(field, autocapitalize="off", autocomplete="off", placeholder=prompt)
        field.value = self.own(entry.name).text or ""
        # Each letter is kept, as a tap on a button does not end the typing in every browser.
        self.ui.scope.on(field, "input", lambda _e: self._keep(entry, text=field.value.strip()))
        self.ui.scope.on(field, "keydown", self._end_typing)
        return el("label.spelling", field, el("small.note", label))

    def _end_typing(self, event: Any) -> None:
        if event.key == "Enter" and not event.isComposing:
            event.preventDefault()
            dom.focus(self._microphone)

    def _where_we_stopped(self) -> int:
        """Return the place to open at. Some people only type, and their words count as done."""
        fresh = (n for n, entry in enumerate(self.entries) if not self.own(entry.name).is_given)
        return self._unrecorded_from(next(fresh, 0))

    def _unrecorded_from(self, start: int) -> int:
        """Return the place of the next word with no recording, or `start` if all have one."""
        places = (place % len(self.entries) for place in range(start, start + len(self.entries)))
        left = (place for place in places if not self.own(self.entries[place].name).sound)
        return next(left, start % len(self.entries))

    def _step(self, by: int) -> None:
        if not self._stop:
            self._hush()
            self._place = (self._place + by) % len(self.entries)
            self.redraw()

    async def _tapped(self) -> None:
        if self._stop:
            self._stop.set()
            return
        self._hush()
        entry = self.entries[self._place]
        if (sound := await self._record()) and await self._keep(entry, sound, sound=sound["id"]):
            self.redraw()
            self._status.textContent = _("Recorded")
            self._playing = self.ui.scope.spawn(self._listen_and_go_on())

    async def _record(self) -> Record | None:
        def started() -> None:
            self._status.textContent = _("Say it now.")
            self._microphone.classList.add("listening")
            self._microphone.replaceChildren(icon("stop"))

        self._stop = stop = asyncio.Event()
        self._status.textContent = _("Waiting for the microphone…")
        try:
            said = await microphone.record_until_quiet(
                self.ui.sound, stop, started, word_sounds.RATE
            )
        except microphone.NoRecording as error:
            self.redraw()
            self._status.textContent = str(error)
            return None
        finally:
            self._stop = None
        return word_sounds.new_record(said)

    async def _keep(self, entry: Entry, *sounds: Record, **changes: str) -> bool:
        code, name, now = self.code, self.language_name, self.ui.store.now()
        try:
            await self.ui.shared(Keeper).change(
                lambda own: own.with_language(code, name).with_word(
                    code, entry.name.key, now, **changes
                ),
                *sounds,
            )
        except Unreadable as error:
            self.ui.notices.tell(str(error))
            if sounds:
                self.redraw()
            return False
        return True

    async def _remove(self, entry: Entry) -> None:
        if not self._stop:
            self._hush()
            await self._keep(entry, sound="")
            self.redraw()

    async def _listen_and_go_on(self) -> None:
        await self._listen()
        if not self._only:
            self._place = self._unrecorded_from(self._place + 1)
            self.redraw()

    def _listen_again(self) -> None:
        if not self._stop:
            self._hush()
            self._playing = self.ui.scope.spawn(self._listen())

    async def _listen(self) -> None:
        stored = WordSounds(self.ui.store.device.database)
        sound = await stored.sound(self.own(self.entries[self._place].name).sound or "")
        if not await self.ui.sound.play_recording(blobs.make(sound)):
            self._status.textContent = _("Turn the sound on to hear it.")
            await asyncio.sleep(1)

    def _hush(self) -> None:
        if self._playing:
            self._playing.cancel()
