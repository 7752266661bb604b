"""The interface between a game and everything that plays it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from engine.chance import Chance


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened at the table."""

    def seen_by(self, seat: int) -> "Event":
        """Return this event without what `seat` may not know."""
        return self


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    """A player's turn has begun."""

    seat: int


class Standing(Protocol):
    """What the engine reads from any game's state: who is to move, and who has won."""

    @property
    def to_move(self) -> int | None: ...

    @property
    def winners(self) -> tuple[int, ...]: ...


State = TypeVar("State", bound=Standing)
View = TypeVar("View")


@dataclass(frozen=True)
class Traits:
    """The options of a game that the shared code may act on. Each is an option's name, or empty."""

    help_option: str = ""
    """A level of help from 0 to 2 for each seat, which set-up offers on each player's card."""
    team_option: str = ""
    """A switch that makes all the players one team."""
    long_day_option: str = ""
    """A switch that gives a team so many turns that it hardly ever loses. A first game has it."""
    round_table_option: str = ""
    """A switch that seats each player at their own edge of the screen."""
    picture_count_option: str = ""
    """How many pictures a save must name, in a game whose rules only number them."""
    kept_by_presets: tuple[str, ...] = ()
    """Further options that choosing a preset leaves alone, as it does the switches above."""


@dataclass(frozen=True)
class Game(Generic[State, View]):
    """A game as pure functions. `play` is only ever given one of `legal_moves`."""

    id: str
    title: str
    players: range
    options: type
    """A frozen dataclass, described in `engine.options`."""
    start: Callable[[int, Any, Chance], State]
    legal_moves: Callable[[State], list[str]]
    play: Callable[[State, str, Chance], tuple[State, list[Event]]]
    view: Callable[[State, int], View]
    choose: Callable[[str, View, Sequence[Event], list[str], Random], str]
    """A computer's move from its level, its view, the events it saw and the legal moves."""
    traits: Traits = Traits()
    position: int = 100
    """Games with a lower number come first on the home screen."""
    played_well: Callable[[View, Sequence[Event]], bool] = lambda _view, _events: True
    """Whether a winner played really well, from their last view and the events that they saw."""
