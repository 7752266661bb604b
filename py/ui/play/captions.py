"""The narrator: the same lines as a caption, in a live region and aloud."""

import asyncio
from collections.abc import Iterable
from time import monotonic

from engine.lines import Line
from ui.audio import speech
from ui.page import dom, motion
from ui.page.dom import el

LOG_LENGTH = 6
READING_SECONDS = 1.2


class Captions:
    def __init__(self) -> None:
        self._shown = el("p.caption", aria_hidden=True)
        self._log = el("div.unseen", role="log", aria_live="polite")
        self._read_by = 0.0
        self.element = el("div.captions", self._shown, self._log)

    def say(self, lines: Iterable[Line], *, follow_on: bool = False) -> None:
        """With `follow_on`, the caption before stays beside this one."""
        lines = speech.with_second_language(lines)
        if not lines:
            return
        before = self._shown.lastElementChild
        self._shown.replaceChildren(*[before] * bool(follow_on and before), _spans(lines))
        self._log.append(el("p", lines[0].where and f"{lines[0].where}: ", _spans(lines)))
        if self._log.childElementCount > LOG_LENGTH:
            self._log.firstElementChild.remove()
        if motion.pace() != "instant":
            speech.say(lines)
            if lines[-1].language:
                self._read_by = monotonic() + lines[-1].pause + READING_SECONDS

    async def finished(self) -> None:
        """Wait until all is spoken, and a second language has been seen even with no voice."""
        await speech.finished()
        if (left := self._read_by - monotonic()) > 0:
            await asyncio.sleep(left)


def _spans(lines: list[Line]) -> dom.Element:
    return el("span", *(each for line in lines for each in (_span(line), " ")))


def _span(line: Line) -> dom.Element:
    if not line.language:
        return el("bdi.word" if line.word else "span", line.text)
    # Held back for as long as the voice waits, so that a reader too can say it first.
    return dom.styled(el("bdi.second", line.text, lang=line.language), wait=f"{line.pause}s")
