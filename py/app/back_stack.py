"""The screens that lead from home to the present one, and the way back up them."""

from time import monotonic

from ui.page.back_button import BackButton
from ui.screen import Opener, Screen
from ui.services import Ui


class BackStack:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self.screen: Screen | None = None
        self.openers: list[Opener] = []
        """Empty on the home screen. Otherwise the last one makes the present screen."""
        self.shown_at = 0.0
        self.back_button = BackButton(ui.scope, self._go_back)
        ui.stage.on_new_choices(self._catch_back)

    async def load_and_show(self, screen: Screen, openers: list[Opener]) -> None:
        try:
            await screen.load()
        except BaseException:  # That includes being overtaken by another screen.
            screen.ui.scope.close()
            raise
        self.show(screen, openers)

    def show(self, screen: Screen, openers: list[Opener]) -> None:
        self.screen, self.openers, self.shown_at = screen, openers, monotonic()
        self._ui.speech.hush()
        self._ui.stage.show(screen)

    def _catch_back(self) -> None:
        if self.openers or self._ui.stage.dialogs():
            self._ui.motion.after_frame(self.back_button.catch)

    def _go_back(self) -> bool:
        if dialogs := self._ui.stage.dialogs():
            dialogs[-1].close()
        elif self.screen and self.openers:
            self.screen.ui.scope.call(self.screen.go_back)
        else:
            return False
        return True
