"""A set-up that a grown-up has fixed, so that children can only pick their face and play."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any
from zlib import crc32

from engine.game import Game
from engine.records import Record, check_version, dump, get, get_list
from engine.saves import Save
from engine.setup import Setup
from storage.setups import Setups, read_setups

VERSION = 1


@dataclass(frozen=True)
class Lock:
    """The lock, which remembers its choices while it is off."""

    is_on: bool = False
    hidden: tuple[str, ...] = ()
    """The ids of games and the names of toys that do not show."""
    setups: Setups = field(default_factory=Setups)
    asks_next: bool = False
    """Whether the children take turns, so that each game ends by asking who is next."""

    def setup(self, game: str) -> Setup | None:
        """Return the set-up that holds for a game now, if one does."""
        return self.setups.by_game.get(game) if self.is_on else None

    def mark(self, game: str) -> str:
        """Return what a game is marked with, to show that it was begun under this set-up."""
        setup = self.setup(game)
        return f"{crc32(dump(setup.record()).encode()):08x}" if setup else ""

    def admits(self, save: Save) -> bool:
        """Whether a saved game may go on: it began under this lock, or it has the same set-up."""
        game = save.match.game.id
        if (setup := self.setup(game)) is None or save.lock == self.mark(game):
            return True
        same_players = [s.player for s in save.seats] == [s.player for s in setup.seats]
        return same_players and save.setup.options == setup.options

    def fixing(self, game: str, setup: Setup) -> "Lock":
        """Return the lock with a game's set-up. It names no child, as any child may sit down."""
        seats = tuple(replace(s, child="", name="") if s.child else s for s in setup.seats)
        return replace(self, setups=self.setups.with_setup(game, replace(setup, seats=seats)))

    def showing(self, name: str, is_shown: bool) -> "Lock":
        others = tuple(each for each in self.hidden if each != name)
        return replace(self, hidden=others if is_shown else (*others, name))

    def record(self) -> Record:
        return {"version": VERSION, **vars(self), "setups": self.setups.entries()}


def read_lock(record: Record, games: Mapping[str, Game[Any, Any]]) -> Lock:
    check_version(record, VERSION)
    setups = read_setups(get(record, "setups", dict) | {"version": 1}, games)
    hidden = tuple(get_list(record, "hidden", str))
    asks_next = "asks_next" in record and get(record, "asks_next", bool)
    return Lock(get(record, "is_on", bool), hidden, setups, asks_next)
