"""A kind word after an unexpected error, with the way back and details to copy."""

from functools import partial
from traceback import format_exception

from pyscript import window

from engine.i18n import _
from ui.page import art
from ui.page.copying import copyable
from ui.page.dom import el
from ui.page.element import Element
from ui.screen import Navigator, Screen


class ErrorScreen(Screen):
    name = "error"

    def __init__(self, navigator: Navigator, error: Exception) -> None:
        super().__init__(navigator)
        self._details = "".join([*format_exception(error), window.navigator.userAgent])

    def shown(self) -> None:
        self.ui.offline.drop_snapshot()

    def contents(self) -> list[Element | None]:
        game = self.ui.store.playing.game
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
                copyable(self.ui.scope, self._details, _("Copy the details")),
            ),
        ]
