"""A kind word after an unexpected error, with the way back and details to copy."""

from functools import partial
from traceback import format_exception

from js import window
from pyodide.ffi import JsException

from engine.i18n import _
from ui.page import art
from ui.page.dom import el
from ui.page.element import Element
from ui.screen import Navigator, Screen


class ErrorScreen(Screen):
    name = "error"

    def __init__(self, navigator: Navigator, error: Exception) -> None:
        super().__init__(navigator)
        self._details = el(
            "pre", *format_exception(error), window.navigator.userAgent, dir="ltr", tabindex=0
        )
        self._copied = el("p", role="status")

    def contents(self) -> list[Element | None]:
        game = self.ui.preferences.current.playing
        resume = partial(self.navigator.resume, game)
        return [
            art.image("noto/adhesive-bandage"),
            el("h1", _("Oops! Something went wrong.")),
            el("p", _("It was not your fault. Your game is saved.")),
            el(
                "div.row",
                self.ui.widgets.round_button("house", _("Home"), self.navigator.home),
                self.ui.widgets.round_button("play", _("Back to the game"), resume, "main.big")
                if game
                else None,
            ),
            el(
                "details.sheet",
                el("summary", _("Details for grown-ups")),
                self._details,
                self.ui.widgets.pill("copy", _("Copy the details"), self._copy),
                self._copied,
            ),
        ]

    async def _copy(self) -> None:
        try:
            await window.navigator.clipboard.writeText(self._details.textContent)
            self._copied.textContent = _("Copied.")
        except (JsException, AttributeError):
            window.getSelection().selectAllChildren(self._details)
            self._copied.textContent = _("The details are selected. Copy them from there.")
