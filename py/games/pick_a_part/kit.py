"""Pick-A-Part as the page sees it. What a plain game does not need is imported on first use."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from engine.demonstration import Demonstration
from engine.i18n import _
from engine.saves import Save
from engine.setup import Setup
from games.pick_a_part import GAME, bests, levels, practice, prizes, state
from games.pick_a_part.dealing import FIRST_SCENES, choose_pictures, joining, with_picture
from games.pick_a_part.demonstration import demonstration, harder_rules
from games.pick_a_part.ui import explain
from games.pick_a_part.ui.ending import EndingScreen
from games.pick_a_part.ui.table import PickAPartTable
from pictures.decks.ui.tools import shelf_of
from pictures.scenes import SCENES
from pictures.ui.picture import Picture, scene
from storage import lessons
from ui.feature import Shortcut
from ui.kit import Kit, Options, Practised, Rule, SetOption
from ui.page.element import Element
from ui.play.table import Seating, Table
from ui.screen import Navigator, Opener, Screen
from ui.services import Ui

if TYPE_CHECKING:
    from pictures.decks.ui.shelf import Shelf


class PickAPartKit(Kit):
    """Pick-A-Part's table, presets, written rules and ending, as the app asks for them."""

    game = GAME

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._in_play: list[Picture] = []

    @property
    def _shelf(self) -> "Shelf":
        return shelf_of(self.ui)

    def preset(self, setup: Setup, little_ones: bool) -> Setup:
        printed = super().preset(setup, little_ones=False)
        if little_ones:
            return levels.at_level(printed, setup.options["level"])
        if levels.is_on_ladder(setup):  # The help came with the level, and leaves with it.
            return printed.with_options(help=self.fair_help(printed))
        return printed

    def is_gentle(self, setup: Setup) -> bool:
        return levels.is_on_ladder(setup)

    def preset_picture(self, little_ones: bool) -> Element:
        return explain.preset_picture(little_ones)

    def option_controls(self, ui: Ui, options: Options, set_option: SetOption) -> list[Element]:
        return explain.option_controls(ui, options, set_option)

    async def prepare_setup(self) -> None:
        await self._shelf.refresh()

    def featured_control(self, ui: Ui, options: Options, set_option: SetOption) -> Element | None:
        from pictures.decks.ui.chooser import deck_button

        return deck_button(ui, self._shelf, options["deck"], partial(set_option, "deck"))

    def for_another_device(self, setup: Setup) -> tuple[Setup, str]:
        deck = self._shelf.get(setup.options["deck"])
        warning = _(
            "“{deck}” is your own deck, and a link cannot carry it. Save it as a file under Own "
            "pictures, and open that file on the other tablet first."
        )
        is_own = deck.id in self._shelf.library.decks
        return setup.with_options(deck=deck.id), warning.format(deck=deck.name) if is_own else ""

    def rules(self, options: Options) -> list[Rule]:
        return explain.rules(state.Options(**options))

    def demonstration(self, setup: Setup) -> Demonstration:
        return demonstration(setup)

    def harder_rules(self, setup: Setup) -> Mapping[str, Demonstration]:
        return harder_rules(setup)

    async def check(self, setup: Setup) -> None:
        if wanted := setup.options["deck"]:
            await self._shelf.check(wanted)

    async def deal(self, setup: Setup, seed: int) -> Save:
        return await self._deal(setup, seed, tuple(SCENES))

    async def deal_for_children(self, setup: Setup, seed: int, featuring: str = "") -> Save:
        save = await self.deal(setup, seed)
        settings = self.ui.preferences.current
        if featuring:
            save.pictures = with_picture(featuring, save.pictures, seed)
        elif (settings.second_language or settings.voice_over) and not save.setup.options["deck"]:
            save.pictures = await self._shelf.to_learn(len(save.pictures), seed) or save.pictures
        return save

    async def deal_as_released(self, setup: Setup, seed: int) -> Save:
        return await self._deal(setup, seed, FIRST_SCENES)

    async def _deal(self, setup: Setup, seed: int, built_in: Sequence[str]) -> Save:
        """Deal from the set-up's deck, or from the built-in pictures if that is empty or gone."""
        if wanted := setup.options["deck"]:
            await self._shelf.refresh()
        deck = self._shelf.find(wanted) if wanted else None
        count = setup.options["pictures"]
        if deck and self._shelf.is_towers(deck):
            dealt = await self._shelf.towers.deal(deck.id, count, seed)
            deck = deck if dealt else None
        else:
            dealt = choose_pictures(deck.pictures, count, seed) if deck else ()
        dealt = dealt or choose_pictures(built_in, count, seed)
        setup = setup.with_options(deck=deck.id if deck else "", pictures=len(dealt))
        save = Save.dealt(GAME, setup, seed)
        save.pictures = dealt
        return save

    def introduction(self, save: Save) -> Opener | None:
        """Return the warm-up, if a child has neither done it nor finished a game."""
        if not all(
            lessons.is_new(self.ui.store, save.seats, each) for each in (GAME.id, "warm-up")
        ):
            return None
        from games.pick_a_part.ui.warm_up import before_game

        return partial(before_game, save=save)

    async def prepare_table(self, save: Save) -> None:
        """Load the game's pictures, with stand-ins for any that are lost.

        The save goes on naming a lost picture, which returns if a backup brings it back.
        """
        if all(name in SCENES for name in save.pictures):
            self._in_play = [scene(name) for name in save.pictures]
            return
        found = await self._shelf.own.cards.load(save.pictures)
        stand_ins = map(scene, joining(save.pictures, SCENES))
        self._in_play = [found.get(name) or next(stand_ins) for name in save.pictures]
        if found.keys() != set(save.pictures):
            self.ui.notices.tell(
                _("A picture in this game is no longer on this device, so another takes its place.")
            )

    def table(self, ui: Ui, seating: Seating, root: Element) -> Table[Any]:
        return PickAPartTable(ui, seating, root, self._in_play)

    def remember(self, save: Save) -> None:
        bests.keep(self.ui.store, save)
        prizes.keep(self.ui.store, save)

    def next_setup(self, setup: Setup, finished: Save) -> Setup:
        return levels.next_setup(setup, finished)

    def practised(self, finished: Save, seat: int) -> Practised:
        names = [picture.words for picture in self._in_play]
        words = practice.words_of(seat, finished.match.events(seat), names)
        level = levels.level_of(finished.setup) if levels.is_on_ladder(finished.setup) else 0
        return Practised(words, level)

    def result_screen(self, navigator: Navigator, save: Save) -> Screen:
        return EndingScreen(navigator, self, save, lambda: self._in_play)

    def child_settings(self, child: str) -> list[Shortcut]:
        return [Shortcut("stairs", _("Level of Little ones"), partial(self._levels, child=child))]

    def print_screen(self) -> Opener:
        from games.pick_a_part.ui.printing import PrintCardsScreen

        return partial(PrintCardsScreen, kit=self, shelf=self._shelf)

    def _levels(self, navigator: Navigator, child: str) -> Screen:
        from games.pick_a_part.ui.level_screen import LevelScreen

        return LevelScreen(navigator, self, child)


KIT = PickAPartKit
