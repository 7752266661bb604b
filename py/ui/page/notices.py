"""Messages for a grown-up. They never cover anything, and go by themselves where children are."""

from collections.abc import Callable

from pyscript import document

from engine.i18n import _
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.page.scope import Scope
from ui.page.stage import Stage
from ui.page.widgets import Widgets

GOOD_NEWS_SECONDS = 8
PROBLEM_SECONDS = 30
MOST = 3


class Notices:
    """The strip of notices above the screen, or at the top of the dialog that is open."""

    def __init__(self, scope: Scope, stage: Stage) -> None:
        self._scope = scope
        self._stage = stage
        stage.on_new_choices(self._clear_the_table)

    def tell(
        self,
        message: str,
        *,
        is_good_news: bool = False,
        on_close: Callable[[], object] | None = None,
        topic: str = "",
    ) -> None:
        """Show a message. With `on_close` it waits on this screen until a grown-up closes it.

        It takes the place of an earlier message on the same `topic`.
        """
        if topic:
            self.withdraw(topic)
        shown = list(document.querySelectorAll(".notice"))
        if any(each.getAttribute("aria-label") == message for each in shown):
            return
        for crowded_out in shown[: 1 - MOST]:
            crowded_out.remove()

        def close() -> None:
            notice.remove()
            if on_close:
                on_close()

        button = Widgets(self._scope).button("round", close, icon("x"), aria_label=_("Close"))
        notice = el("aside.notice", el("p", message, role="alert"), button, aria_label=message)
        notice.setAttribute("data-topic", topic)
        notice.classList.toggle("good-news", is_good_news)
        notice.classList.toggle("can-wait", is_good_news or on_close is not None)
        self._place(notice)
        if not on_close:
            self._expire_later(notice, is_good_news)

    def withdraw(self, topic: str) -> None:
        for notice in document.querySelectorAll(f".notice[data-topic={topic}]"):
            notice.remove()

    def _place(self, notice: Element) -> None:
        if not (dialogs := self._stage.dialogs()):
            self._stage.element.before(notice)
            return

        def move_out(_event: object) -> None:
            if notice.parentElement:
                self._place(notice)

        dialogs[-1].prepend(notice)
        self._scope.listen(dialogs[-1], "close", move_out, once=True)

    def _expire_later(self, notice: Element, is_good_news: bool) -> None:
        def expire() -> None:
            screen = self._stage.screen
            if notice.isConnected and not is_good_news and screen and screen.is_behind_gate:
                self._expire_later(notice, is_good_news)  # A grown-up may still be reading it.
            else:
                notice.remove()

        self._scope.later(GOOD_NEWS_SECONDS if is_good_news else PROBLEM_SECONDS, expire)

    def _clear_the_table(self) -> None:
        if self._stage.is_showing("table") and not self._stage.offered:
            for notice in document.querySelectorAll("body > .notice.can-wait"):
                notice.remove()
