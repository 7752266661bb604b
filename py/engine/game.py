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
        """The same fact without what `seat` may not know."""
        return self


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    seat: int


class Standing(Protocol):
    @property
    def to_move(self) -> int | None: ...

    @property
    def winners(self) -> tuple[int, ...]: ...


State = TypeVar("State", bound=Standing)
View = TypeVar("View")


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
