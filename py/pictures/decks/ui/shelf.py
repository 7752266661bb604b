"""Every deck on this device, own and ready, for whichever screen or deal needs one."""

from collections.abc import Sequence
from random import Random

from engine.i18n import _
from engine.links import CLOSING_MARKS
from engine.match import fresh_seed
from engine.options import BadSetup
from pictures.cards import PARTS
from pictures.decks.ready import ReadyDeck, find_deck, ready_decks
from pictures.decks.ui.tower_decks import SURPRISE, TowerDecks
from pictures.own.formats import Deck
from pictures.own.library import Library
from pictures.own.ui.services import OwnPictures
from pictures.own.ui.tiles import count
from pictures.own_words.vocabulary import scenes_with
from pictures.scenes import SCENES
from ui.page.element import Element
from ui.services import Ui

SAMPLE = 12
"""How many towers the book and the printer take from an endless deck."""


class Shelf:
    """Finds decks among the device's own and the ready ones."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._ready_by_language: dict[str, dict[str, ReadyDeck]] = {}
        self.own = ui.shared(OwnPictures)
        self.towers = TowerDecks(ui)
        self.library = Library()
        """The own pictures and decks, as they were at the last `refresh`."""

    async def refresh(self) -> None:
        self.library = await self.own.cards.library()

    def built_in(self) -> Deck:
        return Deck("", _("Built-in pictures"), tuple(SCENES))

    def ready(self) -> dict[str, ReadyDeck]:
        language = self._ui.languages.code
        if language not in self._ready_by_language:
            self._ready_by_language[language] = ready_decks()
        return self._ready_by_language[language]

    def offered(self) -> list[ReadyDeck]:
        """Return the ready decks to choose from. An own deck hides a ready one of its name."""
        own = self.library.playable().values()
        return [deck for deck in self.ready().values() if not find_deck(deck.id, own, ())]

    def get(self, wanted: str) -> Deck:
        """Return a deck by its id or name, or the built-in pictures if there is no such deck."""
        return self.find(wanted) or self.built_in()

    async def check(self, wanted: str) -> None:
        """Raise `BadSetup` unless there is a deck of this id or name, even an empty one."""
        await self.refresh()
        deck = self.find(wanted)
        lacks_words = deck and self.is_towers(deck) and not await self.towers.deal(deck.id, 3, 0)
        if lacks_words or not (deck or wanted in self.library.decks):
            problem = _("There is no deck called “{name}” on this device.")
            raise BadSetup(problem.format(name=wanted[:40]))

    def target_parts(self, deck: str, picture: str) -> Sequence[int]:
        """The parts of a picture that a deck is there to practise, or else all of them."""
        ready = self.ready().get(deck) if deck else None
        return (ready.parts_in(picture) if ready else ()) or range(PARTS)

    def find(self, wanted: str) -> Deck | None:
        if not wanted:  # A plain game need not wait for the ready decks to be worked out.
            return None
        own, ready = self.library.playable().values(), self.ready().values()
        names = wanted, wanted.rstrip(CLOSING_MARKS)
        found = (find_deck(name, own, ready) or self.towers.find(name) for name in names)
        return next(filter(None, found), None)

    def is_towers(self, deck: Deck) -> bool:
        return self.towers.find(deck.id) is not None

    async def pictures(self, wanted: str) -> tuple[str, ...]:
        """Return a deck's pictures. An endless deck gives new ones each time."""
        deck = self.get(wanted)
        if not self.towers.is_endless(deck.id):
            return deck.pictures
        return await self.towers.deal(deck.id, SAMPLE, fresh_seed()) or tuple(SCENES)

    async def to_learn(self, count: int, seed: int) -> tuple[str, ...]:
        """Deal pictures that the second language or the voice-over has words for, if it lacks some.

        Scenes with the family's own words come first, and then towers with the language's names.
        """
        languages = self._ui.languages
        await languages.refresh_own_words()
        code = languages.second or languages.voice_over
        if not code or languages.second in languages.translated:
            return ()
        scenes = scenes_with(lambda name: languages.own.word(code, name.key).is_given)
        if len(scenes) >= count:
            return tuple(Random(seed).sample(scenes, count))
        has_names = languages.second in languages.thing_names
        return await self.towers.deal(SURPRISE, count, seed) if has_names else ()

    def size(self, deck: Deck) -> str:
        return _("New every time") if self.towers.is_endless(deck.id) else count(len(deck.pictures))

    def cover(self, deck: Deck) -> list[Element | str]:
        return self.own.tiles.deck_cover(deck, self.size(deck))
