"""The narrator: the same lines as a caption, in a live region and aloud."""

import asyncio
from collections.abc import Iterable
from functools import partial
from operator import call
from time import monotonic

from engine.lines import Line
from ui.device.languages import tag_of
from ui.page import dom
from ui.page.dom import el
from ui.page.element import Element
from ui.services import Ui

LOG_LENGTH = 6
READING_SECONDS = 1.2


class Captions:
    """Shows and speaks a screen's lines."""

    def __init__(self, ui: Ui, *, after_frame: bool = False) -> None:
        """With `after_frame`, each caption waits for the frame that starts a move."""
        self._ui = ui
        self._when_due = ui.motion.after_frame if after_frame else call
        self._shown = el("p.caption", aria_hidden=True)
        self._log = el("div.unseen", role="log", aria_live="polite")
        self._showing: list[str] = []
        self._read_by = 0.0
        self.element = el("div.captions", self._shown, self._log, data_not_kept="")

    def say(self, lines: Iterable[Line], *, follow_on: bool = False) -> None:
        """Show and speak some lines. With `follow_on`, the caption before stays beside this one."""
        lines = self._ui.speech.with_second_language(lines)
        if not lines:
            return
        self._when_due(partial(self._show, lines, follow_on=follow_on))
        if not self._ui.motion.is_instant:
            self._ui.speech.say(lines)
            if lines[-1].language:
                self._read_by = monotonic() + lines[-1].pause + READING_SECONDS

    def withdraw(self, line: Line) -> None:
        """Take a prompt out of the caption, now that it has been answered."""
        self._when_due(partial(self._remove, line.text))

    async def finished(self) -> None:
        """Wait until all is spoken, and a second language has been seen even with no voice."""
        await self._ui.speech.finished()
        if (left := self._read_by - monotonic()) > 0:
            await asyncio.sleep(left)

    def _show(self, lines: list[Line], *, follow_on: bool) -> None:
        before, self._showing = self._shown.lastElementChild, [each.text for each in lines]
        self._shown.replaceChildren(_spans(lines))
        if follow_on and before:
            self._shown.prepend(before)
        where = f"{lines[0].where}: " if lines[0].where else None
        self._log.append(el("p", where, _spans(lines)))
        if self._log.childElementCount > LOG_LENGTH:
            dom.find(self._log, "p").remove()

    def _remove(self, text: str) -> None:
        if text in self._showing:
            for span in list(self._shown.children):
                if span.textContent.strip() == text:
                    span.remove()


def _spans(lines: list[Line]) -> Element:
    # A word that was recorded and not typed has nothing to show.
    return el("span", *(each for line in lines if line.text for each in (_span(line), " ")))


def _span(line: Line) -> Element:
    if not line.language:
        return el("bdi.word" if line.word else "span", line.text)
    # Held back for as long as the voice waits, so that a reader too can say it first.
    return dom.styled(
        el("bdi.second", line.text, lang=tag_of(line.language)), wait=f"{line.pause}s"
    )
