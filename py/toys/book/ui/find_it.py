"""Find it: a page of the book on which the narrator asks for one part after another."""

from collections.abc import Sequence
from random import SystemRandom

from engine.lines import Line
from family.practice import log
from family.practice.notes import Session, Word
from toys.book.questions import question
from toys.book.ui.page import Page


class FindIt:
    """Asks for a page's parts in turn, and judges each touch."""

    def __init__(self, page: Page, parts: Sequence[int]) -> None:
        self._page = page
        self._left = SystemRandom().sample(parts, len(parts))
        self._is_asking = False
        self._has_missed = False
        page.on_touch = self._judge

    def ask(self) -> None:
        self._is_asking = True
        self._page.light(None)
        self._page.say(self._question())

    def _question(self) -> list[Line]:
        name = self._page.picture.words.names[self._left[0]]
        return question(name, self._page.ui.languages)

    def _judge(self, part: int | None) -> None:
        if not self._is_asking:  # A tap skips what is being said about the last find.
            self.ask()
        elif part == self._left[0]:
            self._found(part)
        else:
            self._missed(part)

    def _missed(self, part: int | None) -> None:
        """Name what was touched, and ask again.

        A touch beside every part is more often a wish to hear the question again.
        """
        page = self._page
        page.light(part)
        page.say([page.picture.words.name(part), *self._question()])
        if part is not None:
            self._has_missed = True
            page.start(page.move(part))

    def _found(self, part: int) -> None:
        page, words = self._page, self._page.picture.words
        name = words.names[self._left.pop(0)]
        if page.child:
            word = Word(name.word or name.text, not self._has_missed)
            log.note(page.ui.store, page.child, Session.of([word]))
        self._is_asking = self._has_missed = False
        page.ui.sound.play("match")
        page.light(part)
        page.reward(part)
        page.celebrate(part)
        page.say([name, words.stories[part]])
        if self._left:
            page.start(self._ask_after(part))
        else:
            page.on_touch = page.explore
            page.finish(part)

    async def _ask_after(self, part: int) -> None:
        await self._page.move(part)
        await self._page.captions.finished()
        await self._page.ui.motion.pause(0.6)
        self.ask()
