"""Messages for a grown-up, shown above the screen until dismissed."""

from js import document

from engine.i18n import _
from ui.page import dom
from ui.page.dom import button, el, icon


def tell(message: str) -> None:
    if any(shown.textContent == message for shown in document.querySelectorAll(".notice p")):
        return
    notice = el("aside.notice", el("p", message, role="alert"), aria_label=message)
    notice.append(button("round", lambda: notice.remove(), icon("x"), aria_label=_("Close")))
    dom.stage().before(notice)
