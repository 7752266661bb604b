"""Where the games of one kind are kept: the latest, and one that a link has pushed aside."""

from typing import Any

from engine.game import Game
from engine.records import Record
from engine.saves import Save, read_save
from ui.device.storage import Slot, Storage


class SavedGames:
    def __init__(self, storage: Storage, game: Game[Any, Any]) -> None:
        self._game = game
        self.latest = Slot(storage, f"game:{game.id}", game.title, self._read)
        self.earlier = Slot(storage, f"earlier-game:{game.id}", game.title, self._read)

    def unfinished(self) -> Save | None:
        save = self.latest.load()
        return save if save and save.match.to_move is not None else None

    def under_way(self) -> Save | None:
        """The latest game, if there would be something to lose by replacing it."""
        save = self.unfinished()
        return save if save and save.match.moves else None

    def make_room_for_link(self) -> None:
        """Keep the game under way. One link after another does not push out a child's own game."""
        save, earlier = self.under_way(), self.earlier.load()
        if save and not (save.from_link and earlier and not earlier.from_link):
            self.earlier.save(save.record())

    def bring_back_earlier(self) -> None:
        """The two games change places, so that a tap by mistake loses nothing."""
        if earlier := self.earlier.load():
            displaced = self.under_way()
            self.latest.save(earlier.record())
            if displaced:
                self.earlier.save(displaced.record())
            else:
                self.earlier.clear()

    def _read(self, record: Record) -> Save:
        return read_save(record, {self._game.id: self._game})
