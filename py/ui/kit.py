"""What a game brings to the page. Each game's folder has a `kit.py` with one `KIT`."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from engine.game import Game
from engine.records import Record
from engine.saves import Save
from engine.setup import Setup
from ui.page.dom import Element
from ui.play.table import Table

if TYPE_CHECKING:
    from ui.app import App

Change = Callable[[str, object], None]
"""Sets an option."""


class Door(NamedTuple):
    """A button that leads to a screen of the game's own. The label is translated when shown."""

    icon: str
    label: str
    open: Callable[["App"], object]
    picture: str = ""
    """A drawing for a door on the home screen, where a child has to know it."""


class Rule(NamedTuple):
    pictures: list[Element]
    text: str
    ruling: str = ""
    """How we fill a gap in the printed rules."""


class Keepsakes(Protocol):
    """What a game stores besides its save, as a backup sees it."""

    async def export(self) -> Record: ...

    async def check(self, record: Record) -> Callable[[], Awaitable[None]]:
        """Raise `Unreadable`, or return what will add the record's contents to this device."""


async def _nothing_to_prepare(_save: Save | None) -> None:
    pass


@dataclass(frozen=True)
class Kit:
    game: Game[Any, Any]
    little_ones: Mapping[str, object]
    """The options in which the gentle preset differs from the printed rules."""
    table: Callable[[Save, Element], Table[Any]]
    preset_picture: Callable[[bool], Element]
    """For the gentle preset (True) or the printed rules."""
    option_controls: Callable[[Mapping[str, Any], Change], list[Element]]
    rules: Callable[[], list[Rule]]
    outcome: Callable[[Save, int], Element]
    """What one player ended with, for the result screen."""

    featured_control: Callable[[Mapping[str, Any], Change], Element] = lambda _options, _set: None
    """Shown in set-up beside the presets, not under "More options"."""
    deal: Callable[[Setup, int], Awaitable[Save]] | None = None
    """From a set-up and a seed, for a game that has pictures to choose."""
    prepare: Callable[[Save | None], Awaitable[None]] = _nothing_to_prepare
    """Loads what a table needs, or with no save, what set-up needs."""
    remember: Callable[[Save], None] = lambda _save: None
    """Keeps what a game has earned so far. Called after every move, and again on a reload."""
    encore: Callable[[Save, int], tuple[str, Callable[[], Save]] | None] = lambda _save, _seat: None
    """A label and a way for one player to go on with a game that is over."""
    headline: Callable[[Save], str] = lambda _save: ""
    """For the result screen, where there is more to say than who won."""
    doors: tuple[Door, ...] = ()
    """On the home screen."""
    grown_up_doors: tuple[Door, ...] = ()
    keepsakes: Callable[[], Keepsakes] | None = None
    print_cards: Callable[["App"], Awaitable[None]] | None = None
    """Shows the print-and-play sheets."""
