"""What a player's game came to, and the chance to finish a monster after all."""

from engine.i18n import _
from engine.lines import S_, Line, line
from games.make_a_monster.state import View
from games.make_a_monster.ui.figure import Figure
from ui.page.dom import el
from ui.page.element import Element
from ui.screens.result import ResultScreen


class MonstersScreen(ResultScreen):
    def outcome(self, seat: int) -> Element:
        view: View = self.save.match.view(seat)
        mood = "dancing" if seat in view.finished else "waving"
        return el("div.stand", Figure(view.monsters[seat], f"alive.{mood}").element)

    def headline(self) -> Line:
        if self.winners and self.save.match.options.play_on:
            return line(S_("Everyone has made a monster!"))
        return super().headline()

    def panel(self, seat: int) -> Element:
        panel, view = super().panel(seat), self.save.match.view(seat)
        if seat in self.save.people and seat not in view.finished and not view.options.together:
            label = _("Play on and finish the monsters")
            panel.append(self.ui.widgets.round_button("play", label, self._play_on, "main.encore"))
        return panel

    async def _play_on(self) -> None:
        await self.navigator.begin(self.save.with_options(play_on=True))
