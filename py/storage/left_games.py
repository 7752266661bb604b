"""The unfinished games that a child has left at stops of the trail, or in play for stickers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from engine.game import Game
from engine.records import Record, check_version, get
from engine.saves import Save, read_save
from storage.joins import without_times

VERSION = 1


@dataclass(frozen=True)
class LeftGames:
    """A child's left games of one kind."""

    by_goal: Mapping[str, Save | None] = field(default_factory=dict)
    """A game that was taken up again leaves None, so that an older copy cannot bring it back."""

    @property
    def saves(self) -> list[Save]:
        return [save for save in self.by_goal.values() if save]

    def with_game(self, goal: str, save: Save | None) -> "LeftGames":
        return LeftGames({**self.by_goal, goal: save})

    def record(self) -> Record:
        games = {goal: save.record() if save else None for goal, save in self.by_goal.items()}
        return {"version": VERSION, **games}


def read_left_games(record: Record, games: Mapping[str, Game[Any, Any]]) -> LeftGames:
    check_version(record, VERSION)
    return LeftGames(
        {
            goal: None if entry is None else read_save(get(record, goal, dict), games)
            for goal, entry in without_times(record).items()
            if goal != "version"
        }
    )
