"""Every deck on this device, own and ready, for whichever screen or deal needs one."""

import json
from collections.abc import Sequence

from engine.i18n import _
from engine.links import CLOSING_MARKS
from engine.options import BadSetup
from pictures.cards import PARTS
from pictures.decks.ready import ReadyDeck, find_deck, ready_decks
from pictures.own.formats import Deck
from pictures.own.library import Library
from pictures.own.ui.services import OwnPictures
from pictures.scenes import SCENES
from ui.page import art
from ui.services import Ui


class Shelf:
    """Finds decks among the device's own and the ready ones."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._ready_by_language: dict[str, dict[str, ReadyDeck]] = {}
        self.own = ui.shared(OwnPictures)
        self.library = Library()
        """The own pictures and decks, as they were at the last `refresh`."""

    async def refresh(self) -> None:
        self.library = await self.own.cards.library()

    def built_in(self) -> Deck:
        return Deck("", _("Built-in pictures"), tuple(SCENES))

    def ready(self) -> dict[str, ReadyDeck]:
        language = self._ui.languages.code
        if language not in self._ready_by_language:
            # The pronunciations are three kilobytes, and come in the bundle of drawings.
            self._ready_by_language[language] = ready_decks(json.loads(art.svg("pronunciations")))
        return self._ready_by_language[language]

    def offered(self) -> list[ReadyDeck]:
        """Return the ready decks to choose from.

        Sound decks are offered only where English is heard, and an own deck hides a ready one of
        its name.
        """
        has_english = "en" in (self._ui.languages.code, self._ui.languages.second)
        own = self.library.playable().values()
        return [
            deck
            for deck in self.ready().values()
            if (has_english or deck.kind != "sound") and not find_deck(deck.id, own, ())
        ]

    def get(self, wanted: str) -> Deck:
        """Return a deck by its id or name, or the built-in pictures if there is no such deck."""
        return self.find(wanted) or self.built_in()

    async def check(self, wanted: str) -> None:
        """Raise `BadSetup` unless there is a deck of this id or name, even an empty one."""
        await self.refresh()
        if not (self.find(wanted) or wanted in self.library.decks):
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
        return find_deck(wanted, own, ready) or find_deck(wanted.rstrip(CLOSING_MARKS), own, ready)
