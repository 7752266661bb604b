"""Make a Monster as the page sees it. The ending and printing load when first needed."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from engine.demonstration import Demonstration
from engine.saves import Save
from engine.setup import Setup
from games.make_a_monster import GAME, fairness, prizes
from games.make_a_monster.casting import choose_cast
from games.make_a_monster.demonstration import demonstration, harder_rules
from games.make_a_monster.ui import explain
from games.make_a_monster.ui.table import MonsterTable
from games.make_a_monster.undo import undo_point
from monsters.met import met_by
from ui.kit import Kit, Options, Rule, SetOption
from ui.page.element import Element
from ui.play.table import Seating, Table
from ui.screen import Navigator, Opener, Screen
from ui.services import Ui


class MonsterKit(Kit):
    """Make a Monster's table, presets, written rules and ending, as the app asks for them."""

    game = GAME
    little_ones: ClassVar[Options] = fairness.LITTLE_ONES

    def fair_help(self, setup: Setup) -> tuple[int, ...]:
        return fairness.fair_help(setup)

    def preset_picture(self, little_ones: bool) -> Element:
        return explain.preset_picture(little_ones)

    def option_controls(self, ui: Ui, options: Options, set_option: SetOption) -> list[Element]:
        return explain.option_controls(ui, options, set_option)

    def rules(self, options: Options) -> list[Rule]:
        return explain.rules(options)

    def demonstration(self, setup: Setup) -> Demonstration:
        return demonstration(setup)

    def harder_rules(self, setup: Setup) -> Mapping[str, Demonstration]:
        return harder_rules(setup)

    async def deal_for_children(self, setup: Setup, seed: int, featuring: str = "") -> Save:
        save = await self.deal(setup, seed)
        met = met_by(self.ui.store, save.children.values())
        return replace(save, pictures=choose_cast(met, seed, star=featuring))

    def table(self, ui: Ui, seating: Seating, root: Element) -> Table[Any]:
        return MonsterTable(ui, seating, root)

    def undo_point(self, save: Save) -> int | None:
        return undo_point(save.match, save.people)

    def remember(self, save: Save) -> None:
        prizes.keep(self.ui.store, save)

    def result_screen(self, navigator: Navigator, save: Save) -> Screen:
        from games.make_a_monster.ui.ending import EndingScreen

        return EndingScreen(navigator, self, save)

    def print_screen(self) -> Opener:
        from games.make_a_monster.ui.printing import PrintCardsScreen

        return partial(PrintCardsScreen, kit=self)


KIT = MonsterKit
