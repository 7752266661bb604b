"""What a game brings to the page. Each game's folder has a `kit.py` whose `KIT` is a subclass."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, ClassVar, NamedTuple

from engine.demonstration import Demonstration
from engine.game import Game
from engine.lines import Spoken
from engine.saves import Save
from engine.seats import PERSON, seats_for
from engine.setup import Setup
from family.children.ui.children import Belonging
from family.practice.notes import Session
from storage.browser.saved_games import SavedGames, belongings_of
from storage.collection import Collection
from ui.feature import Feature
from ui.page.element import Element
from ui.play.table import Seating, Table
from ui.screen import Navigator, Opener, Screen
from ui.services import Ui

Options = Mapping[str, Any]
SetOption = Callable[[str, object], None]


class Rule(NamedTuple):
    pictures: list[Element]
    text: Spoken
    ruling: str = ""
    """How we fill a gap in the printed rules."""


class Kit(Feature, ABC):
    """It lasts as long as the page. A method that draws is given the `ui` of its screen."""

    game: ClassVar[Game[Any, Any]]
    little_ones: ClassVar[Options] = {}
    """The options in which the gentle preset differs from the printed rules."""

    @property
    def saves(self) -> SavedGames:
        """Those of the child who is playing."""
        return SavedGames(self.ui.children, self.game, self.ui.children.playing)

    # Set-up

    def last_setup(self) -> Setup:
        """At first, the gentle preset for another game's players, or a child and a computer."""
        settings = self.ui.preferences.refresh()
        setups = {**settings.setups, **(settings.lock.setups if settings.lock else {})}
        known = (each.seats for each in setups.values() if len(each.seats) in self.game.players)
        seats = next(known, seats_for([PERSON, "easy"]))
        setup = setups.get(self.game.id) or self.preset(Setup.checked(self.game, seats, {}), True)
        children = self.ui.children
        return replace(setup, seats=children.roster.seated(setup.seats, children.playing))

    def preset(self, setup: Setup, little_ones: bool) -> Setup:
        """The same players under the gentle preset, or under the printed rules."""
        traits = self.game.traits
        names = (traits.help_option, traits.team_option, *traits.kept_by_presets)
        kept = {name: value for name, value in setup.options.items() if name in names}
        preset = self.little_ones if little_ones else {}
        return Setup.checked(self.game, setup.seats, {**kept, **preset})

    @abstractmethod
    def preset_picture(self, little_ones: bool) -> Element:
        """A picture of the gentle preset, or of the printed rules."""

    def option_controls(self, ui: Ui, options: Options, set_option: SetOption) -> list[Element]:
        """The controls under "More options"."""
        return []

    def featured_control(self, ui: Ui, options: Options, set_option: SetOption) -> Element | None:
        """A control that set-up shows beside the presets."""
        return None

    def for_another_device(self, setup: Setup) -> tuple[Setup, str]:
        """The set-up to share, and a warning if that device needs more than the link."""
        return setup, ""

    async def prepare_setup(self) -> None:
        """Load what set-up's controls need."""
        return

    @abstractmethod
    def rules(self, options: Options) -> list[Rule]:
        """The written rules of a game with these options."""

    def demonstration(self, setup: Setup) -> Demonstration | None:
        """What How to play acts out. Without one, it shows the written rules."""
        return None

    # Playing

    async def deal(self, setup: Setup, seed: int) -> Save:
        return Save.dealt(self.game, setup, seed)

    async def deal_as_released(self, setup: Setup, seed: int) -> Save:
        """For a link with a seed, which must deal the same whatever the game has gained since."""
        return await self.deal(setup, seed)

    def introduction(self, save: Save) -> Opener | None:
        """A screen to show before this new game, which ends with `navigator.begin(save)`.

        A link never asks for one.
        """
        return None

    async def prepare_table(self, save: Save) -> None:
        """Load what the table and the result need."""
        return

    @abstractmethod
    def table(self, ui: Ui, seating: Seating, root: Element) -> Table[Any]: ...

    def undo_point(self, save: Save) -> int | None:
        """How many moves Undo would keep, or None if there is nothing that it may take back."""
        return save.match.last_decision(save.people)

    def remember(self, save: Save) -> None:
        """Keep what a game has earned so far. Called after every move, and again on a reload."""
        return

    def next_setup(self, setup: Setup, finished: Save) -> Setup:
        """The set-up to remember after a game. Called once as it ends, unless a link began it."""
        return setup

    def practised(self, finished: Save, seat: int) -> Session:
        """What to note for the child in this seat. A game may add its words and its level."""
        return Session.of([], self.game.id)

    @abstractmethod
    def result_screen(self, navigator: Navigator, save: Save) -> Screen:
        """The game's own subclass of `ui.screens.result.ResultScreen`."""

    def print_screen(self) -> Opener | None:
        """The print-and-play sheets."""
        return None

    def collection(self) -> Collection | None:
        return None

    def belongings(self) -> list[Belonging[Any]]:
        return list(belongings_of(self.game))
