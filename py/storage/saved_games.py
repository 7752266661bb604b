"""A child's games of one kind: the latest, and those that another has pushed aside."""

from collections.abc import Callable

from engine.saves import Save
from storage.left_games import LeftGames
from storage.slots import Slot
from storage.store import Store

LATEST, EARLIER, WAITING, LEFT = "game:", "earlier-game:", "waiting-game:", "left-games:"
"""A game's id follows each of these in the name of a kind."""


class SavedGames:
    def __init__(self, store: Store, game: str, child: str) -> None:
        self.child = child
        self.latest: Slot[Save] = store.slot_of(store.kinds[LATEST + game], child)
        self.earlier: Slot[Save] = store.slot_of(store.kinds[EARLIER + game], child)
        self.waiting: Slot[Save] = store.slot_of(store.kinds[WAITING + game], child)
        self._left: Slot[LeftGames] = store.slot_of(store.kinds[LEFT + game], child)

    def unfinished(self) -> Save | None:
        save = self.latest.load()
        return save if save and save.match.to_move is not None else None

    def under_way(self) -> Save | None:
        """Return the latest game, if there would be something to lose by replacing it."""
        save = self.latest.load()
        return save if save and save.is_under_way else None

    def left(self) -> LeftGames:
        return self._left.load() or LeftGames()

    def would_lose_a_game(self) -> bool:
        """Whether a new game from set-up would end one that is under way."""
        save = self.under_way()
        return save is not None and not save.goal

    def make_room(self) -> None:
        """Keep the game under way. Links and decks never push out a child's usual one."""
        save, earlier = self.under_way(), self.earlier.load()
        if save and not save.goal and (save.is_usual or not (earlier and earlier.is_usual)):
            self.earlier.save(save)

    def start(self, save: Save) -> None:
        """Make a game the latest.

        A game for a stop or a sticker only interrupts the child's own, which then waits.
        """
        if (displaced := self._displaced()) and save.goal:
            self._interrupt(displaced)
        self.latest.save(save)
        if (left := self.left()).by_goal.get(save.goal):
            self._left.save(left.with_game(save.goal, None))

    def with_goals(self) -> list[Save]:
        """Return the games under way that are played for a stop or a sticker."""
        return [save for save in (self.under_way(), *self.left().saves) if save and save.goal]

    def go_back_to(self, is_wanted: Callable[[Save], bool]) -> Save | None:
        """Make an unfinished game for a stop or a sticker the latest again."""
        if (latest := self.unfinished()) and is_wanted(latest):
            return latest
        if save := next(filter(is_wanted, self.left().saves), None):
            self.start(save)
        return save

    def to_go_on_with(self, is_admitted: Callable[[Save], bool]) -> Save | None:
        """Return the unfinished game that the lock admits, if there is one."""
        games = filter(None, (self.unfinished(), self.waiting.load()))
        return next(filter(is_admitted, games), None)

    def take_up(self, is_admitted: Callable[[Save], bool]) -> Save | None:
        """Make `to_go_on_with` the latest game. One that the lock bars waits for it to lift."""
        latest, waiting = self.unfinished(), self.waiting.load()
        if latest and is_admitted(latest):
            return latest
        returning = waiting if waiting and is_admitted(waiting) else None
        if waiting and not returning:
            self.make_room()
        elif (own := self._displaced()) is not None:
            self.waiting.save(own)
        elif returning:
            self.waiting.clear()
        if returning:
            self.latest.save(returning)
        return returning

    def one_before(self) -> Save | None:
        """Return the game that *Back to the earlier game* leads to."""
        return self.earlier.load() or self.waiting.load()

    def bring_back_earlier(self) -> None:
        """Let the two games change places, so that a tap by mistake loses nothing."""
        if earlier := self.one_before():
            source = self.earlier if self.earlier.load() else self.waiting
            displaced = self._displaced()
            self.latest.save(earlier)
            source.clear()
            if displaced:
                self.earlier.save(displaced)

    def _interrupt(self, save: Save) -> None:
        """Keep a game, and see that the child's usual one waits behind its cover."""
        earlier = self.earlier.load()
        if self.waiting.load():
            self.make_room()
        elif save.is_usual:
            self.waiting.save(save)
        else:
            if earlier and earlier.is_usual:
                self.waiting.save(earlier)
            self.earlier.save(save)

    def _displaced(self) -> Save | None:
        """Get ready to replace the latest game, and return it if it still needs a place.

        One for a stop or a sticker has a place of its own, and is put there.
        """
        save = self.under_way()
        if save and save.goal:
            self._left.save(self.left().with_game(save.goal, save))
            return None
        return save


def everyones_saves(store: Store) -> list[Save]:
    kinds = [kind for kind in store.kinds.values() if kind.type in (Save, LeftGames)]
    slots = (store.slot_of(kind, child.id) for child in store.roster.children for kind in kinds)
    values = filter(None, (slot.current() for slot in slots))
    return [save for each in values for save in ([each] if type(each) is Save else each.saves)]
