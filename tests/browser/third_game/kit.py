from functools import partial
from typing import ClassVar

from games.stepping_stones import GAME

from engine.lines import S_
from ui.kit import Kit, Rule
from ui.page import players
from ui.page.dom import el, icon
from ui.play import offers
from ui.play.table import Table
from ui.screens.result import ResultScreen


class StonesTable(Table):
    def __init__(self, ui, seating, root):
        super().__init__(ui, seating, root)
        self.panels = [el("div.panel", players.name_tag(seat)) for seat in self.seats]
        self._stones = el("p.stones")
        self._hops = {f"hop {length}": offers.target("pill", str(length)) for length in (1, 2)}
        root.append(el("div.row", *self.panels), self._stones, el("div.row", *self._hops.values()))

    def draw(self, view):
        self._stones.textContent = "o" * view.stones

    def narrate(self, event):
        return []

    async def act_out(self, event):
        pass

    async def deal(self):
        pass

    def target_of(self, move):
        return self._hops[move]

    async def ask(self, view, moves):
        targets = {move: self._hops[move] for move in moves}
        return await self.pick(targets, S_("Hop!"), self.advice())


class StonesResult(ResultScreen):
    def outcome(self, seat):
        return icon("star" if seat in self.winners else "smiley")


class StonesKit(Kit):
    game = GAME
    little_ones: ClassVar = {"pictures": 5}

    def preset_picture(self, little_ones):
        return icon("smiley" if little_ones else "crown")

    def option_controls(self, ui, options, set_option):
        change = partial(set_option, "together")
        return [ui.widgets.switch("heart", "Close together", options["together"], change)]

    def rules(self, options):
        return [Rule([icon("star")], S_("Land on the last stone."))]

    def table(self, ui, seating, root):
        return StonesTable(ui, seating, root)

    def result_screen(self, navigator, save):
        return StonesResult(navigator, self, save)


KIT = StonesKit
