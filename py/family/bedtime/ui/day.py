"""Keeps the bedtime that a grown-up has set, and shows the sun sinking towards it."""

from collections.abc import Callable
from dataclasses import replace

from pyscript import document, window

from engine.i18n import _, ngettext
from family.bedtime.clock import MINUTES, MORNING_HOUR, Bedtime
from storage.browser.preferences import Preferences
from ui.page import art, dom
from ui.page.dom import el
from ui.page.element import Element
from ui.page.tasks import Task, Tasks

CHECK_SECONDS = 10


class Day:
    def __init__(self, tasks: Tasks, preferences: Preferences) -> None:
        self._tasks = tasks
        self._preferences = preferences
        self._sky: Element | None = None
        self._next_check: Task | None = None
        self.on_check: Callable[[], object] = lambda: None
        """Called every few seconds while there is a bedtime, and once more when it has passed."""

    @property
    def bedtime(self) -> Bedtime | None:
        bedtime = self._preferences.current.bedtime
        return bedtime if bedtime and bedtime.applies(_now()) else None

    @property
    def is_over(self) -> bool:
        return bool(self.bedtime and self.bedtime.has_come(_now()))

    def describe(self) -> str:
        if not (bedtime := self.bedtime):
            return ""
        if self.is_over:
            return _("It is bedtime.")
        if bedtime.after_one_game:
            return _("Bedtime comes after one more game.")
        count = (bedtime.ends - _now() + 59) // 60
        text = ngettext("Bedtime is in {count} minute.", "Bedtime is in {count} minutes.", count)
        return text.format(count=count)

    def end_in(self, minutes: int | None) -> None:
        """With None, after one more game."""
        morning = window.Date.new((_now() + 60 * max(MINUTES)) * 1000)
        if morning.getHours() >= MORNING_HOUR:
            morning.setDate(morning.getDate() + 1)
        morning.setHours(MORNING_HOUR, 0, 0, 0)
        self._keep(Bedtime.starting(_now(), minutes, int(morning.getTime() / 1000)))

    def game_ended(self) -> None:
        if bedtime := self.bedtime:
            self._keep(bedtime.after_a_game(_now()))

    def tuck_in(self) -> None:
        if bedtime := self.bedtime:
            self._keep(replace(bedtime, tucked_in=True))

    def wake(self) -> None:
        self._keep(None)

    def check(self) -> None:
        """Call when the settings or the time may have changed unseen."""
        if self._next_check:
            self._next_check.cancel()
        self._preferences.refresh()
        self._next_check = self._tasks.later(CHECK_SECONDS, self.check) if self.bedtime else None
        self._draw_sun()
        self._tasks.call(self.on_check)

    def _keep(self, bedtime: Bedtime | None) -> None:
        self._preferences.change(bedtime=bedtime)
        self.check()

    def _draw_sun(self) -> None:
        if bedtime := self.bedtime:
            if self._sky is None:
                self._sky = el("div.sunset", art.image("noto/sun-with-face"), role="complementary")
                document.body.append(self._sky)
            dom.styled(self._sky, sunk=round(bedtime.sunset(_now()), 3))
            dom.set_attributes(self._sky, aria_label=self.describe())
        elif self._sky:
            self._sky.remove()
            self._sky = None


def _now() -> int:
    return int(window.Date.now() / 1000)
