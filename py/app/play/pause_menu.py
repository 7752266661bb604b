"""The menu of a paused game."""

from collections.abc import Callable
from functools import partial

from engine.i18n import _
from ui.page.dom import el
from ui.page.element import Element
from ui.screen import Screen


class PauseMenu:
    def __init__(
        self,
        screen: Screen,
        set_pace: Callable[[str], None],
        *,
        can_undo: bool,
        has_earlier_game: bool,
    ) -> None:
        self._screen = screen
        self._set_pace = set_pace
        self._can_undo = can_undo
        self._has_earlier_game = has_earlier_game
        self._dialog = screen.ui.dialogs.new("pause", _("Pause"))

    async def ask(self) -> str:
        """Show the menu, and return the item that was chosen, or an empty string to play on."""
        return await self._dialog.ask(*self._contents())

    def _contents(self) -> list[Element | None]:
        widgets = self._screen.ui.widgets

        def answer(name: str) -> Callable[[], None]:
            return partial(self._dialog.answer, name)

        is_locked = self._screen.navigator.guard.is_locked
        undo = widgets.tile("arrow-u-up-left", _("Undo"), answer("undo"))
        undo.disabled = not self._can_undo
        return [
            widgets.round_button("play", _("Play on"), answer(""), "main.big"),
            el(
                "div.row",
                widgets.tile("house", _("Home"), answer("home")),
                undo,
                widgets.tile("question-mark", _("How to play"), answer("rules")),
            ),
            widgets.pace_choices(self._screen.ui.motion.pace, self._choose_pace)
            if not is_locked
            else None,
            el(
                "div.row",
                widgets.pill("arrows-clockwise", _("Start over"), answer("restart")),
                widgets.pill("gear-six", _("For grown-ups"), answer("grown-ups")),
                self._screen.mute_button(),
            ),
            widgets.pill("cards", _("Back to the earlier game"), answer("earlier"))
            if self._has_earlier_game
            else None,
        ]

    def _choose_pace(self, pace: str) -> None:
        self._set_pace(pace)
        self._dialog.fill(*self._contents())
