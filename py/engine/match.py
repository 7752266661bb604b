"""One game being played: the only owner of its state and history."""

from collections.abc import Mapping, Sequence
from random import SystemRandom
from typing import Any, Generic, NamedTuple

from engine.chance import Chance, Order
from engine.game import Event, Game, View
from engine.i18n import _
from engine.options import BadSetup, checked_options

SEEDS = range(2**53)
"""Seeds pass through JavaScript numbers, which are exact only this far."""


class IllegalMove(ValueError):
    """The move is not one of `legal_moves()`. Nothing has changed."""


class _Step(NamedTuple):
    """A move, and what it takes to go back to just before it."""

    seat: int
    had_choice: bool
    state: Any
    events: int
    shuffles: int


def check_players(game: Game[Any, Any], players: int) -> None:
    if type(players) is not int or players not in game.players:
        raise BadSetup(
            _("This game is for {low} to {high} players, not {count}.").format(
                low=game.players[0], high=game.players[-1], count=players
            )
        )


class Match(Generic[View]):
    """A game being played, with its state, its moves and what each seat has seen."""

    def __init__(
        self,
        game: Game[Any, View],
        players: int = 2,
        seed: int | None = None,
        options: Mapping[str, object] | None = None,
        shuffles: Sequence[Order] = (),
    ) -> None:
        """Deal a game. `shuffles` are the ones a save recorded."""
        check_players(game, players)
        self.game = game
        self.players = players
        self.seed = fresh_seed() if seed is None else seed
        self.options = checked_options(game.options, options or {}, players)
        self.moves: list[str] = []
        self._chance = Chance(self.seed, shuffles)
        self._state = game.start(players, self.options, self._chance)
        self._steps: list[_Step] = []
        self._seen: list[list[Event]] = [[] for _seat in range(players)]

    @property
    def to_move(self) -> int | None:
        seat: int | None = self._state.to_move
        return seat

    @property
    def winners(self) -> list[int]:
        return list(self._state.winners)

    @property
    def shuffles(self) -> Sequence[Order]:
        return self._chance.orders

    def legal_moves(self) -> list[str]:
        return [] if self.to_move is None else self.game.legal_moves(self._state)

    def view(self, seat: int) -> View:
        if seat not in range(self.players):
            raise ValueError(f"There is no seat {seat!r} among {self.players} players.")
        return self.game.view(self._state, seat)

    def events(self, seat: int) -> Sequence[Event]:
        """Return the events that `seat` has seen, oldest first."""
        return self._seen[seat]

    def play(self, move: str) -> list[Event]:
        """Make a move. Returns its events as the mover saw them."""
        seat, legal = self.to_move, self.legal_moves()
        if seat is None:
            raise IllegalMove(f"{move!r} cannot be played: the game is over.")
        if move not in legal:
            raise IllegalMove(f"{move!r} cannot be played now. Legal moves: {', '.join(legal)}.")
        step = _Step(seat, len(legal) > 1, self._state, len(self._seen[0]), len(self.shuffles))
        self._state, events = self.game.play(self._state, move, self._chance)
        self._steps.append(step)
        self.moves.append(move)
        for viewer, seen in enumerate(self._seen):
            seen += [event.seen_by(viewer) for event in events]
        return self._seen[seat][step.events :]

    def last_decision(self, seats: Sequence[int]) -> int | None:
        """The number of moves made before one of `seats` last had a choice."""
        for count in reversed(range(len(self._steps))):
            if self._steps[count].had_choice and self._steps[count].seat in seats:
                return count
        return None

    def rewind(self, count: int) -> None:
        """Take back all but the first `count` moves."""
        step = self._steps[count]
        self._state = step.state
        del self._steps[count:], self.moves[count:], self._chance.orders[step.shuffles :]
        for seen in self._seen:
            del seen[step.events :]


def fresh_seed() -> int:
    """Pick a seed from the system's entropy.

    `random` may start from the same state at every launch.
    """
    return SystemRandom().randrange(SEEDS.stop)
