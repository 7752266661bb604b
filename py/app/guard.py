"""The one guard that every way to a screen passes. It knows the lock and bedtime."""

from collections.abc import Container
from typing import Literal, NamedTuple

from engine.saves import Save
from engine.setup import Setup
from family.bedtime.clock import is_bedtime
from family.lock.lock import Lock
from storage.store import Store

Refusal = Literal["", "bedtime", "lock"]


class Way(NamedTuple):
    """Where someone wants to go."""

    to: str
    """A screen's name, or a game's id."""
    game: Save | None = None
    """The game that is on the screen there, or that waits behind it."""
    is_past_gate: bool = False
    is_new_game: bool = False


class Guard:
    def __init__(
        self, store: Store, hideable: Container[str], unlocked_only: Container[str] = ()
    ) -> None:
        """`hideable` has the games and the toys. A lock can hide nothing else, whatever it says.

        Every lock hides the toys in `unlocked_only`.
        """
        self._unlocked_only = unlocked_only
        self._store = store
        self._hideable = hideable

    def refusal(self, way: Way) -> Refusal:
        """Return what bars a way, or an empty string if it is open."""
        if way.is_past_gate:
            return ""
        game = way.game.match.game.id if way.game else ""
        is_being_finished = game and game == self._store.playing.game and not way.is_new_game
        if self.is_bedtime and not is_being_finished:
            return "bedtime"
        if not self.shows(way.to) or (way.to == "setup" and self.is_locked):
            return "lock"
        return "lock" if way.game and not self.admits(way.game) else ""

    @property
    def is_bedtime(self) -> bool:
        return is_bedtime(self._store)

    @property
    def is_locked(self) -> bool:
        return self._lock.is_on

    @property
    def asks_next(self) -> bool:
        return self.is_locked and self._lock.asks_next and len(self._store.roster.children) > 1

    def shows(self, game_or_toy: str) -> bool:
        lock = self._lock
        is_hidden = game_or_toy in lock.hidden and game_or_toy in self._hideable
        return not (lock.is_on and (is_hidden or game_or_toy in self._unlocked_only))

    def locked_setup(self, game: str) -> Setup | None:
        return self._lock.setup(game)

    def admits(self, save: Save) -> bool:
        """Whether the lock lets a saved game go on."""
        return self.shows(save.match.game.id) and self._lock.admits(save)

    def mark(self, game: str) -> str:
        return self._lock.mark(game)

    @property
    def _lock(self) -> Lock:
        return self._store.get(Lock)
