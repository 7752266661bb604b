"""Keeps the bedtime that a grown-up has set, and shows the sun sinking towards it."""

from collections.abc import Callable
from dataclasses import replace

from pyscript import document

from engine.i18n import _, ngettext
from family.bedtime.clock import Bedtime, is_bedtime, present_bedtime
from ui.page import art, dom
from ui.page.dom import el
from ui.page.element import Element
from ui.page.tasks import Task
from ui.services import Ui

CHECK_SECONDS = 10


class Day:
    """The page's one watch on the time, which is had with `ui.shared(Day)`."""

    def __init__(self, ui: Ui) -> None:
        self._tasks = ui.scope
        self._store = ui.store
        self._sky: Element | None = None
        self._next_check: Task | None = None
        self.on_check: Callable[[], object] = lambda: None
        """Called every few seconds while there is a bedtime, and once more when it has passed."""

    @property
    def bedtime(self) -> Bedtime | None:
        return present_bedtime(self._store)

    @property
    def is_over(self) -> bool:
        return is_bedtime(self._store)

    def describe(self) -> str:
        if not (bedtime := self.bedtime):
            return ""
        if self.is_over:
            return _("It is bedtime.")
        if bedtime.after_one_game:
            return _("Bedtime comes after one more game.")
        count = (bedtime.ends - self._now() + 59) // 60
        text = ngettext("Bedtime is in {count} minute.", "Bedtime is in {count} minutes.", count)
        return text.format(count=count)

    def end_in(self, minutes: int | None) -> None:
        """Set a bedtime in some minutes, or with None after one more game."""
        self._keep(Bedtime.starting(self._now(), self._store.device.clock.utc_offset(), minutes))

    def game_ended(self) -> None:
        if bedtime := self.bedtime:
            self._keep(bedtime.after_a_game(self._now()))

    def tuck_in(self) -> None:
        if bedtime := self.bedtime:
            self._keep(replace(bedtime, tucked_in=True))

    def wake(self) -> None:
        self._keep(Bedtime())

    def check(self) -> None:
        """Catch up with a bedtime or a clock that may have changed unseen."""
        if self._next_check:
            self._next_check.cancel()
        self._next_check = self._tasks.later(CHECK_SECONDS, self.check) if self.bedtime else None
        self._draw_sun()
        self._tasks.call(self.on_check)

    def _keep(self, bedtime: Bedtime) -> None:
        self._store.set(bedtime)
        self.check()

    def _draw_sun(self) -> None:
        if bedtime := self.bedtime:
            if self._sky is None:
                self._sky = el("div.sunset", art.image("noto/sun-with-face"), role="complementary")
                document.body.append(self._sky)
            dom.styled(self._sky, sunk=round(bedtime.sunset(self._now()), 3))
            dom.set_attributes(self._sky, aria_label=self.describe())
        elif self._sky:
            self._sky.remove()
            self._sky = None

    def _now(self) -> int:
        return self._store.now() // 1000
