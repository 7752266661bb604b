"""Technical text that a grown-up can copy, to pass on."""

from pyodide.ffi import JsException
from pyscript import window

from engine.i18n import _
from ui.page.dom import el
from ui.page.element import Element
from ui.page.scope import Scope
from ui.page.widgets import Widgets


def copyable(scope: Scope, text: str, label: str) -> Element:
    shown, status = el("pre", text, dir="ltr", tabindex=0), el("p", role="status")

    async def copy() -> None:
        try:
            await window.navigator.clipboard.writeText(text)
            status.textContent = _("Copied.")
        except (JsException, AttributeError):
            window.getSelection().selectAllChildren(shown)
            status.textContent = _("The details are selected. Copy them from there.")

    button = Widgets(scope).pill("copy", label, copy)
    return el("div.copyable", shown, el("div.row", button, status))
