"""A monster on a little stage, who dances when asked."""

from collections.abc import Callable
from itertools import cycle

from engine.lines import Line
from games.make_a_monster.ui.figure import Figure
from ui.page import dom
from ui.page.dom import el, icon
from ui.page.tasks import Task
from ui.services import Ui

DANCES = {"bounce": "win", "twirl": "magic", "shimmy": "shuffle", "flip": "collect"}
"""Each is an animation in gallery.css, and has its tune."""
SECONDS = 2.7
NOTES = 4


class Dancer:
    def __init__(self, ui: Ui, figure: Figure, on_tap: Callable[[], object]) -> None:
        self._ui = ui
        self._dances = cycle(DANCES)
        self._figure = figure
        self._ending: Task | None = None
        notes = (dom.styled(icon("music-notes"), n=n) for n in range(NOTES))
        self.element = self._ui.widgets.button(
            "dancer", on_tap, el("span.stand", figure.element), *notes
        )

    def dance(self, name: str = "") -> None:
        dance = next(self._dances)
        self._ui.sound.play(DANCES[dance])
        if name:
            self._ui.speech.say_now(Line(name))
        self.rest()
        self._show(dance)
        self._ending = self._ui.scope.later(SECONDS, self.rest)

    def rest(self) -> None:
        if self._ending:
            self._ending.cancel()
        self._show(None)

    def _show(self, dance: str | None) -> None:
        dom.set_attributes(self.element, data_dance=dance)
        self._figure.element.classList.toggle("dancing", bool(dance))
