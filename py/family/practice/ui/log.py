"""Notes what each child practises, unless a grown-up has switched that off."""

from collections.abc import Callable, Iterable
from datetime import date

from pyscript import window

from engine.i18n import N_, ngettext
from engine.saves import Save
from family.children.ui.children import Belonging, Children
from family.practice.notes import Practice, Session, Word, read_practice
from storage.browser.preferences import Preferences


def _describe(practice: Practice) -> str:
    count = len(practice.days)
    text = ngettext("{count} day of practice", "{count} days of practice", count)
    return text.format(count=count) if count else ""


PRACTICE = Belonging(
    "practice",
    N_("Practice"),
    read_practice,
    describe=_describe,
    merge=lambda here, arriving: here.merged(arriving).record(),
)


class PracticeLog:
    def __init__(self, children: Children, preferences: Preferences) -> None:
        self._children = children
        self._preferences = preferences

    def of(self, child: str) -> Practice:
        return self._children.slot(PRACTICE, child).load() or Practice()

    def erase(self, child: str) -> None:
        self._children.slot(PRACTICE, child).clear()

    def note_words(self, words: Iterable[Word]) -> None:
        """For the child who is playing."""
        self._note(self._children.playing, Session.of(words))

    def note_game(self, finished: Save, practised: Callable[[Save, int], Session]) -> None:
        """Each child gets what their own seat did. A guest's play is noted for no one."""
        roster, playing = self._children.refresh(), self._children.playing
        if roster.children:
            for number, seat in enumerate(roster.seated(finished.seats, playing)):
                if seat.child:
                    self._note(seat.child, practised(finished, number))
        elif finished.people:  # The device's one child is the youngest at the table.
            self._note(playing, practised(finished, finished.people[0]))

    def _note(self, child: str, session: Session) -> None:
        if not self._preferences.refresh().practice_off:
            now = window.Date.new()
            today = date(now.getFullYear(), now.getMonth() + 1, now.getDate())
            practice = self.of(child).with_session(today, session)
            self._children.slot(PRACTICE, child).save(practice.record())
