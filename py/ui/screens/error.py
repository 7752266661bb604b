"""A kind word after an unexpected error, with the way back and details to copy."""

from functools import partial
from traceback import format_exception

from js import navigator, window
from pyodide.ffi import JsException

from engine.i18n import _
from ui.app import App
from ui.device import preferences
from ui.page import art, stage, widgets
from ui.page.dom import Element, el


class ErrorScreen(stage.Screen):
    name = "error"

    def __init__(self, app: App, error: Exception) -> None:
        self._app = app
        self._details = el(
            "pre", *format_exception(error), navigator.userAgent, dir="ltr", tabindex=0
        )
        self._copied = el("p", role="status")

    def contents(self) -> list[Element | None]:
        game = preferences.current().playing
        resume = partial(self._app.resume, game)
        return [
            art.image("noto/adhesive-bandage"),
            el("h1", _("Oops! Something went wrong.")),
            el("p", _("It was not your fault. Your game is saved.")),
            el(
                "div.row",
                widgets.round_button("house", _("Home"), self._app.home),
                widgets.round_button("play", _("Back to the game"), resume, "main.big")
                if game
                else None,
            ),
            el(
                "details.sheet",
                el("summary", _("Details for grown-ups")),
                self._details,
                widgets.pill("copy", _("Copy the details"), self._copy),
                self._copied,
            ),
        ]

    async def _copy(self) -> None:
        try:
            await navigator.clipboard.writeText(self._details.textContent)
            self._copied.textContent = _("Copied.")
        except (JsException, AttributeError):
            window.getSelection().selectAllChildren(self._details)
            self._copied.textContent = _("The details are selected. Copy them from there.")
