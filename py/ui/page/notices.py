"""Messages for a grown-up, shown above the screen."""

from pyscript import document

from engine.i18n import _
from ui.page.dom import el, icon
from ui.page.stage import Stage
from ui.page.widgets import Widgets


class Notices:
    """The strip of notices."""

    def __init__(self, widgets: Widgets, stage: Stage) -> None:
        self._widgets = widgets
        self._stage = stage

    def tell(self, message: str, *, is_good_news: bool = False) -> None:
        if any(shown.textContent == message for shown in document.querySelectorAll(".notice p")):
            return
        notice = el("aside.notice", el("p", message, role="alert"), aria_label=message)
        notice.classList.toggle("good-news", is_good_news)
        notice.append(
            self._widgets.button("round", lambda: notice.remove(), icon("x"), aria_label=_("Close"))
        )
        self._stage.element.before(notice)
