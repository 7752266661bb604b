"""A child's games of one kind: the latest, and one that a link or the lock has pushed aside."""

from engine.saves import Save
from storage.slots import Slot
from storage.store import Store

LATEST, EARLIER = "game:", "earlier-game:"
"""A game's id follows each of these in the name of a kind."""


class SavedGames:
    def __init__(self, store: Store, game: str, child: str) -> None:
        self.child = child
        self.latest: Slot[Save] = store.slot_of(store.kinds[LATEST + game], child)
        self.earlier: Slot[Save] = store.slot_of(store.kinds[EARLIER + game], child)

    def unfinished(self) -> Save | None:
        save = self.latest.load()
        return save if save and save.match.to_move is not None else None

    def under_way(self) -> Save | None:
        """Return the latest game, if there would be something to lose by replacing it."""
        save = self.latest.load()
        return save if save and save.is_under_way else None

    def make_room(self) -> None:
        """Keep the game under way. Links and locks in a row do not push out a child's own."""
        save, earlier = self.under_way(), self.earlier.load()
        if save and not (earlier and _is_own(earlier) and not _is_own(save)):
            self.earlier.save(save)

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


def _is_own(save: Save) -> bool:
    return not (save.from_link or save.lock)
