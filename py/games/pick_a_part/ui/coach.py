"""For the grown-up beside the child: a pause to say a word, hearing it back, and marking it."""

import asyncio
from collections import Counter
from dataclasses import replace
from functools import partial

from engine.i18n import _
from engine.lines import Line
from engine.seats import Seat
from family.practice import log
from family.practice.notes import Session, Tries
from family.practice.ui.tries import SIGNS
from storage.browser import blobs
from ui.audio import microphone
from ui.page import dom, players
from ui.page.dom import el
from ui.play.captions import Captions
from ui.services import Ui

SAYING_SECONDS = 3


class Coach:
    """Gives a person the first go at each small card's word, as far as the settings ask for it."""

    def __init__(self, ui: Ui, captions: Captions, deck: str) -> None:
        self._ui = ui
        self._captions = captions
        self._deck = deck if deck.startswith("sound-") else ""
        self._settings = settings = ui.preferences.current
        self._can_listen = settings.plays_back
        self._child = ""
        self._mark = ""
        self._buttons = {
            mark: ui.widgets.round_button(picture, _(name), partial(self._choose, mark), mark)
            for mark, (picture, name) in SIGNS.items()
        }
        self._word = ""
        self._whose = el("span.whose")
        self.strip = el(
            "div.marks", self._whose, *self._buttons.values(), role="group", data_grown_up=""
        )
        self.strip.hidden = not settings.marks_tries or settings.practice_off
        self._draw()

    async def practise(self, seat: Seat, word: Line) -> None:
        """Let a person try the word of the card that they have opened, and then say it."""
        self._child, self._word, self._mark = seat.child, word.word or word.text, ""
        self._whose.replaceChildren(players.avatar(seat))
        dom.set_attributes(self.strip, aria_label=f"{seat.called}: {word.text}")
        self._draw()
        if self._settings.waits_for_word:
            await self._captions.finished()
            await self._wait_for_a_try()
        self._captions.say([word])
        if self._settings.waits_for_word:
            await self._captions.finished()

    async def _wait_for_a_try(self) -> None:
        sign = el(
            "span.your-go", dom.icon("microphone" if self._can_listen else "chat-circle-dots")
        )
        self._captions.element.append(sign)
        try:
            if self._can_listen:
                await self._play_back()
            else:
                await self._ui.motion.pause(SAYING_SECONDS, at_least=SAYING_SECONDS)
        finally:
            sign.remove()

    async def _play_back(self) -> None:
        sound = self._ui.sound
        try:
            voice = await microphone.record(sound, asyncio.Event(), lambda: None, SAYING_SECONDS)
        except microphone.NothingHeard:
            return
        except microphone.NoRecording as error:
            self._can_listen = False
            self._ui.notices.tell(str(error))
        else:
            await sound.play_recording(blobs.make(voice, kind="audio/wav"))

    def _choose(self, mark: str) -> None:
        """Mark the last word. Another mark takes its place, and the same one takes it back."""
        if not self._ui.store.find(self._child):
            return
        before, self._mark = self._mark, "" if mark == self._mark else mark
        change = Counter([self._mark])
        change.subtract([before])
        tries = Tries(*(change[name] for name in Tries._fields))
        session = replace(Session.of([(self._word, False)]), tries={self._deck: tries})
        log.note(self._ui.store, self._child, session)
        self._draw()

    def _draw(self) -> None:
        for mark, button in self._buttons.items():
            dom.set_attributes(
                button, aria_pressed=mark == self._mark, disabled=None if self._child else ""
            )
