"""The pictures and decks on a device, and what each change does to them."""

from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from engine.i18n import _
from pictures.own.formats import Deck, OwnPicture
from pictures.scenes import SCENES

ALL_OWN = "own"
"""The id of the deck that always holds every own picture."""


class Library(NamedTuple):
    """A device's own pictures and decks. Each change returns a new library."""

    pictures: Mapping[str, OwnPicture]
    """The retired ones too."""
    decks: Mapping[str, Deck]

    def current(self) -> list[OwnPicture]:
        """Return the pictures that are not retired, newest first."""
        return sorted((each for each in self.pictures.values() if not each.retired), reverse=True)

    def playable(self) -> dict[str, Deck]:
        """The decks that have pictures, each with only those that are there."""
        own = tuple(picture.id for picture in self.current())
        known = {*own, *SCENES}
        decks = (
            deck._replace(pictures=tuple(name for name in deck.pictures if name in known))
            for deck in (Deck(ALL_OWN, _("All my pictures"), own), *self.decks.values())
        )
        return {deck.id: deck for deck in decks if deck.pictures}

    def adding(self, pictures: Iterable[OwnPicture], decks: Iterable[Deck] = ()) -> "Library":
        """Return the library with these pictures and decks added.

        Of two stages of one picture the later is shown. Two separate edits are both kept.
        """
        merged = dict(self.pictures)
        for picture in pictures:
            if picture.retired or picture.id in _successors(merged):
                merged.setdefault(picture.id, picture._replace(retired=True))
                continue
            for earlier in merged.keys() & picture.replaces:
                merged[earlier] = merged[earlier]._replace(retired=True)
            merged[picture.id] = merged.get(picture.id, picture)._replace(retired=False)
        joined = dict(self.decks)
        for deck in decks:
            here = joined.get(deck.id, deck)
            joined[deck.id] = here._replace(pictures=here.pictures + deck.pictures)
        successors = _successors(merged)
        for deck in joined.values():
            latest = dict.fromkeys(successors.get(name, name) for name in deck.pictures)
            joined[deck.id] = deck._replace(pictures=tuple(latest))
        return Library(merged, joined)

    def without_picture(self, picture: OwnPicture) -> "Library":
        decks = {deck.id: deck.excluding(picture.id) for deck in self.decks.values()}
        return Library({**self.pictures, picture.id: picture._replace(retired=True)}, decks)

    def with_deck(self, deck: Deck) -> "Library":
        return self._replace(decks={**self.decks, deck.id: deck})

    def without_deck(self, deck: Deck) -> "Library":
        return self._replace(decks={key: d for key, d in self.decks.items() if key != deck.id})

    def swept(self, in_use: Container[str]) -> "Library":
        """Return the library without the retired pictures that nothing needs any more."""
        kept = {key: p for key, p in self.pictures.items() if not p.retired or key in in_use}
        return self._replace(pictures=kept)


def _successors(pictures: Mapping[str, OwnPicture]) -> dict[str, str]:
    return {old: new.id for new in pictures.values() if not new.retired for old in new.replaces}
