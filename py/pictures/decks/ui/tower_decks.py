"""The decks that are dealt from the library: Surprise, a child's own towers, and the sounds."""

from engine.i18n import _
from pictures.decks.sound_decks import TARGETS, Unticked, deck_name, find_sound_deck
from pictures.own.formats import Deck
from pictures.towers.dealing import deal_kept, deal_towers
from pictures.towers.kept import KeptTowers
from pictures.towers.tower import Tower
from pictures.towers.ui.library import ThingLibrary
from ui.services import Ui

SURPRISE, MY_TOWERS = "surprise", "my-towers"
_COVER = ("tower_key_cow_car", "tower_apple_frog_bus", "tower_bee_cake_elephant")


class TowerDecks:
    """Names these decks at once, and fetches the library only to deal one."""

    def __init__(self, ui: Ui) -> None:
        self._store = ui.store
        self._languages = ui.languages
        self._library = ui.shared(ThingLibrary)

    def kept(self) -> tuple[str, ...]:
        """Return the towers of the child who is playing, newest first."""
        child = self._store.child
        return self._store.get(KeptTowers, child.id).names[::-1] if child else ()

    def for_children(self) -> list[Deck]:
        decks = map(self.find, (MY_TOWERS, SURPRISE) if self.kept() else (SURPRISE,))
        return [deck for deck in decks if deck]

    def find(self, wanted: str) -> Deck | None:
        """Return a deck by its id. The pictures of an endless one are only those of its cover."""
        if wanted == MY_TOWERS:
            return Deck(wanted, _("My towers"), self.kept() or _COVER)
        if wanted in (SURPRISE, _("Surprise")):
            return Deck(SURPRISE, _("Surprise"), _COVER)
        return Deck(wanted, deck_name(wanted), _COVER) if wanted in TARGETS else None

    def is_endless(self, deck: str) -> bool:
        return deck == SURPRISE or deck in TARGETS or (deck == MY_TOWERS and not self.kept())

    async def deal(self, deck: str, wanted: int, seed: int) -> tuple[str, ...]:
        """Return the ids of up to `wanted` towers, or none if the deck cannot be dealt."""
        if not await self._library.load():
            return ()
        return tuple(tower.id for tower in self._towers(deck, wanted, seed))

    def _towers(self, deck: str, wanted: int, seed: int) -> tuple[Tower, ...]:
        things = self._library.things
        if deck == SURPRISE:
            named = self._languages.thing_names.get(self._languages.second)
            taught = (thing for thing in things.values() if not named or thing.word in named)
            return deal_towers(taught, wanted, seed)
        if deck == MY_TOWERS:
            kept = [tower for name in self.kept() if (tower := self._library.find(name))]
            return deal_kept(kept, things, wanted, seed)
        if not (sounds := find_sound_deck(deck, things)):
            return ()
        ticked = sounds.without(self._store.get(Unticked).of(deck))
        return (ticked if ticked.is_playable else sounds).deal(wanted, seed)
