"""Where a child's games of one kind are kept: the latest, and one that a link has pushed aside."""

from functools import partial
from typing import Any

from engine.game import Game
from engine.i18n import _
from engine.records import Record
from engine.saves import Save, read_save
from family.children.ui.children import Belonging, Children


def belongings_of(game: Game[Any, Any]) -> tuple[Belonging[Save], Belonging[Save]]:
    """The latest game, and the earlier one."""

    def describe(save: Save) -> str:
        is_unfinished = save.match.to_move is not None
        return _("A game of {game} in progress").format(game=_(game.title)) if is_unfinished else ""

    read = partial(read_save, games={game.id: game})
    return (
        Belonging(f"game:{game.id}", game.title, read, describe, rejoin=_rejoined),
        Belonging(f"earlier-game:{game.id}", game.title, read, describe),
    )


def _rejoined(present: Save, returning: Save) -> Record | None:
    """A game that was set aside waits until no other is under way."""
    is_under_way = present.match.moves and present.match.to_move is not None
    return None if is_under_way else returning.record()


class SavedGames:
    def __init__(self, children: Children, game: Game[Any, Any], child: str) -> None:
        self.latest, self.earlier = (children.slot(each, child) for each in belongings_of(game))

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
