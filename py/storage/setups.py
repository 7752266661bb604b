"""The set-up that was last chosen for each game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from engine.game import Game
from engine.records import Record, check_version, get
from engine.setup import Setup

VERSION = 1


@dataclass(frozen=True)
class Setups:
    by_game: Mapping[str, Setup] = field(default_factory=dict)

    def with_setup(self, game: str, setup: Setup) -> "Setups":
        return Setups({**self.by_game, game: setup})

    def entries(self) -> Record:
        return {game: setup.record() for game, setup in self.by_game.items()}

    def record(self) -> Record:
        return {"version": VERSION, **self.entries()}


def read_setups(record: Record, games: Mapping[str, Game[Any, Any]]) -> Setups:
    """Read the set-ups, passing over any games and options that only a newer release has."""
    check_version(record, VERSION)
    setups = {}
    for game in (game for game in games.values() if game.id in record):
        setup = get(record, game.id, dict)
        ours = {option.name for option in fields(game.options)}
        options = {n: value for n, value in get(setup, "options", dict).items() if n in ours}
        setups[game.id] = Setup.read(game, setup | {"options": options})
    return Setups(setups)
