"""A child's games of one kind: the latest, and those that another has pushed aside."""

from collections.abc import Callable

from engine.saves import Save
from storage.slots import Slot
from storage.store import Store

LATEST, EARLIER, WAITING = "game:", "earlier-game:", "waiting-game:"
"""A game's id follows each of these in the name of a kind."""


class SavedGames:
    def __init__(self, store: Store, game: str, child: str) -> None:
        self.child = child
        self.latest: Slot[Save] = store.slot_of(store.kinds[LATEST + game], child)
        self.earlier: Slot[Save] = store.slot_of(store.kinds[EARLIER + game], child)
        self.waiting: Slot[Save] = store.slot_of(store.kinds[WAITING + game], child)

    def unfinished(self) -> Save | None:
        save = self.latest.load()
        return save if save and save.match.to_move is not None else None

    def under_way(self) -> Save | None:
        """Return the latest game, if there would be something to lose by replacing it."""
        save = self.latest.load()
        return save if save and save.is_under_way else None

    def make_room(self) -> None:
        """Keep the game under way. One link after another does not push out a child's own."""
        save, earlier = self.under_way(), self.earlier.load()
        if save and not (save.has_own_rules and earlier and not earlier.has_own_rules):
            self.earlier.save(save)

    def step_aside(self) -> None:
        """Let the child's own game under way wait, so that its cover opens it after the next."""
        save = self.under_way()
        if save and not save.has_own_rules and not self.waiting.load():
            self.waiting.save(save)
        else:
            self.make_room()

    def all_under_way(self) -> list[Save]:
        saves = (slot.load() for slot in (self.latest, self.earlier, self.waiting))
        return [save for save in saves if save and save.is_under_way]

    def go_back_to(self, is_wanted: Callable[[Save], bool]) -> Save | None:
        """Make an unfinished game the latest again, wherever another has pushed it."""
        if (latest := self.unfinished()) and is_wanted(latest):
            return latest
        for slot in (self.earlier, self.waiting):
            if (save := slot.load()) and is_wanted(save):
                slot.clear()
                self.step_aside()
                self.latest.save(save)
                return save
        return None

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
        elif latest and latest.is_under_way:
            self.waiting.save(latest)
        elif returning:
            self.waiting.clear()
        if returning:
            self.latest.save(returning)
        return returning

    def bring_back_earlier(self) -> None:
        """Let the two games change places, so that a tap by mistake loses nothing."""
        if earlier := self.earlier.load():
            displaced = self.under_way()
            self.latest.save(earlier)
            if displaced:
                self.earlier.save(displaced)
            else:
                self.earlier.clear()


def everyones_saves(store: Store) -> list[Save]:
    kinds = [kind for kind in store.kinds.values() if kind.type is Save]
    slots = (store.slot_of(kind, child.id) for child in store.roster.children for kind in kinds)
    return [save for slot in slots if (save := slot.current())]
