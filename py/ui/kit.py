"""What a game brings to the page. Each game's folder has a `kit.py` whose `KIT` is a subclass."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, NamedTuple

from engine.demonstration import Demonstration
from engine.first_game import as_first_game
from engine.game import Game
from engine.lines import Spoken
from engine.saves import Save
from engine.seats import GROWN_UP, PERSON, Seat, ages_of, help_by_age, seats_for
from engine.setup import Setup
from storage import lessons
from storage.saved_games import SavedGames
from storage.setups import Setups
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


class Practised(NamedTuple):
    """What one player did in a game, for a grown-up's notes."""

    words: Sequence[tuple[str, bool]] = ()
    """Each word that came up, and whether it was found at the first try."""
    level: int = 0


class Kit(Feature, ABC):
    """A game's table, presets, written rules and ending, as the app asks for them.

    A kit lasts as long as the page, so a method that draws is given the `ui` of its screen.
    """

    game: ClassVar[Game[Any, Any]]
    little_ones: ClassVar[Options] = {}
    """The options in which the gentle preset differs from the printed rules."""

    def saves(self, child: str) -> SavedGames:
        return SavedGames(self.ui.store, self.game.id, child)

    # Set-up

    def last_setup(self, child: str) -> Setup:
        """Return a child's own set-up for this game.

        At first that is the gentle preset, for the players of their other game or with a computer.
        """
        store = self.ui.store
        setups = store.get(Setups, child).by_game if child else {}
        if setup := setups.get(self.game.id):
            return self.following(setup, replace(setup, seats=store.seated(setup.seats, child)))
        known = (each.seats for each in setups.values() if len(each.seats) in self.game.players)
        seats = store.seated(next(known, seats_for([PERSON, "easy"])), child)
        setup = self.preset(Setup.checked(self.game, seats, {}), little_ones=True)
        return as_first_game(self.game, setup) if self.is_new_to(seats) else setup

    def keep_setup(self, child: str, setup: Setup) -> None:
        store = self.ui.store
        store.set(store.get(Setups, child).with_setup(self.game.id, setup), child)

    def is_new_to(self, seats: Sequence[Seat]) -> bool:
        """Whether a child in one of these seats has yet to finish this game."""
        children = [seat for seat in seats if seat.age != GROWN_UP]
        return lessons.is_new(self.ui.store, children, self.game.id)

    def preset(self, setup: Setup, little_ones: bool) -> Setup:
        """Return the same players under the gentle preset, or under the printed rules."""
        traits = self.game.traits
        names = (traits.help_option, traits.team_option, traits.long_day_option)
        names_kept = (*names, traits.round_table_option, *traits.kept_by_presets)
        kept = {name: value for name, value in setup.options.items() if name in names_kept}
        preset = self.little_ones if little_ones else {}
        return Setup.checked(self.game, setup.seats, {**kept, **preset})

    def is_gentle(self, setup: Setup) -> bool:
        return self.preset(setup, little_ones=True) == setup

    def fair_help(self, setup: Setup) -> tuple[int, ...]:
        """Return the help that makes this table a fair one."""
        return help_by_age(setup.seats)

    def following(self, before: Setup, after: Setup) -> Setup:
        """Return a changed set-up, with the help and the gentle preset brought up to date.

        Help that someone has set by hand stays until the ages at the table change.
        """
        name, fair = self.game.traits.help_option, self.fair_help
        has_other_ages = ages_of(before.seats) != ages_of(after.seats)
        if name:
            was_fair = before.options[name] == fair(before)
            if has_other_ages or (was_fair and after.options[name] == before.options[name]):
                after = after.with_options(**{name: fair(after)})
        has_other_cast = has_other_ages or len(before.seats) != len(after.seats)
        return self.preset(after, True) if has_other_cast and self.is_gentle(before) else after

    @abstractmethod
    def preset_picture(self, little_ones: bool) -> Element:
        """Draw the gentle preset, or of the printed rules."""

    def option_controls(self, ui: Ui, options: Options, set_option: SetOption) -> list[Element]:
        """Make the controls under "More options"."""
        return []

    def featured_control(self, ui: Ui, options: Options, set_option: SetOption) -> Element | None:
        """Make a control that set-up shows beside the presets."""
        return None

    def for_another_device(self, setup: Setup) -> tuple[Setup, str]:
        """Return the set-up to share, and a warning if that device needs more than the link."""
        return setup, ""

    async def prepare_setup(self) -> None:
        """Load what set-up's controls need."""
        return

    @abstractmethod
    def rules(self, options: Options) -> list[Rule]:
        """Return the written rules of a game with these options."""

    def demonstration(self, setup: Setup) -> Demonstration | None:
        """Return what How to play acts out. Without one, it shows the written rules."""
        return None

    def harder_rules(self, setup: Setup) -> Mapping[str, Demonstration]:
        """Return a short demonstration of each rule in this set-up that the gentle preset lacks.

        The trail shows each child each of them once, by its name.
        """
        return {}

    # Playing

    async def check(self, setup: Setup) -> None:
        """Raise `BadSetup` if a link's set-up needs something that this device lacks."""
        return

    async def deal(self, setup: Setup, seed: int) -> Save:
        return Save.dealt(self.game, setup, seed)

    async def deal_for_children(self, setup: Setup, seed: int, featuring: str = "") -> Save:
        """Deal a game that may show what its children have earned, as a link's game never does.

        `featuring` names a picture or a monster that has to be in it.
        """
        return await self.deal(setup, seed)

    async def deal_as_released(self, setup: Setup, seed: int) -> Save:
        """Deal for a link with a seed, which gives the same game whatever has been added since."""
        return await self.deal(setup, seed)

    def introduction(self, save: Save) -> Opener | None:
        """Return a screen to show before this new game, which ends with `navigator.begin(save)`.

        A link never asks for one.
        """
        return None

    async def prepare_table(self, save: Save) -> None:
        """Load what the table and the result need."""
        return

    @abstractmethod
    def table(self, ui: Ui, seating: Seating, root: Element) -> Table[Any]: ...

    def undo_point(self, save: Save) -> int | None:
        """Return how many moves Undo would keep, or None if it may take nothing back."""
        return save.match.last_decision(save.people)

    def remember(self, save: Save) -> None:
        """Keep what a game has earned so far. Called after every move, and again on a reload."""
        return

    def next_setup(self, setup: Setup, finished: Save) -> Setup:
        """Return the set-up to remember after a game. A link's or the lock's game does not ask."""
        return setup

    def practised(self, finished: Save, seat: int) -> Practised:
        """Return what to note for the child in this seat, besides that they played."""
        return Practised()

    @abstractmethod
    def result_screen(self, navigator: Navigator, save: Save) -> Screen:
        """Make the game's own subclass of `ui.screens.result.ResultScreen`."""

    def print_screen(self) -> Opener | None:
        """Return the screen of print-and-play sheets."""
        return None
