"""The decks of towers in which every small card has one speech sound in one place."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.i18n import N_, _
from engine.records import Record, check_version, get_list
from pictures.cards import PARTS
from pictures.decks.phones import PLACES, SOUNDS, VOWELS, Place, places_of
from pictures.towers.dealing import deal_towers, most_unlike
from pictures.towers.things import Thing, Things
from pictures.towers.tower import Tower

FEWEST_WORDS = 3 * PARTS
"""The smallest game has three pictures."""
VERSION = 1

# Translators: {sound} is an English speech sound, such as "k" or "sh".
_NAMES: dict[Place | None, str] = {
    None: N_("“{sound}” anywhere"),
    "start": N_("“{sound}” at the start"),
    "middle": N_("“{sound}” in the middle"),
    "end": N_("“{sound}” at the end"),
}


def deck_id(sound: str, place: Place | None) -> str:
    return f"sound-{sound}-{place}" if place else f"sound-{sound}"


TARGETS = {deck_id(sound, place): (sound, place) for sound in SOUNDS for place in _NAMES}
"""Every sound and place, by the id of its deck. Not all have enough words to be played."""


class SoundDeck(NamedTuple):
    """A speech sound, a place in the word, and the things that have it there."""

    sound: str
    place: Place | None
    """None stands for any place."""
    things: tuple[Thing, ...]
    """The plainest example comes first: a short word that starts with the sound's letters."""

    @property
    def id(self) -> str:
        return deck_id(self.sound, self.place)

    def without(self, unticked: Collection[str]) -> "SoundDeck":
        """Return the deck without the things that have these ids."""
        return self._replace(things=tuple(each for each in self.things if each.id not in unticked))

    @property
    def is_playable(self) -> bool:
        """Whether enough of its things can share a table for the smallest game."""
        return len(most_unlike(self.things)) >= FEWEST_WORDS

    def deal(self, wanted: int, seed: int) -> tuple[Tower, ...]:
        """Deal up to `wanted` towers. A small deck makes a small table, as nothing fills in."""
        return deal_towers(self.things, wanted, seed)


@dataclass(frozen=True)
class Unticked:
    """The words that a grown-up has taken out of the sound decks."""

    by_deck: Mapping[str, Sequence[str]] = field(default_factory=dict)

    def of(self, deck: str) -> Sequence[str]:
        return self.by_deck.get(deck, ())

    def toggled(self, deck: str, thing: str) -> "Unticked":
        return Unticked({**self.by_deck, deck: sorted({*self.of(deck)} ^ {thing})})

    def record(self) -> Record:
        return {"version": VERSION, **self.by_deck}


def read_unticked(record: Record) -> Unticked:
    check_version(record, VERSION)
    return Unticked({deck: get_list(record, deck, str) for deck in record if deck in TARGETS})


def deck_name(deck: str) -> str:
    """Return the name of a sound deck, in the language in use."""
    sound, place = TARGETS.get(deck, (deck, None))
    return _(_NAMES[place]).format(sound=sound.replace("-", " "))


def sound_decks(things: Things) -> dict[str, SoundDeck]:
    """Return every sound deck that can be played, by id."""
    return {deck.id: deck for sound in SOUNDS for deck in _decks_of(sound, things)}


def find_sound_deck(wanted: str, things: Things) -> SoundDeck | None:
    """Return the sound deck with this id, without working out those of other sounds."""
    decks = _decks_of(TARGETS[wanted][0], things) if wanted in TARGETS else ()
    return next((deck for deck in decks if deck.id == wanted), None)


def _decks_of(sound: str, things: Things) -> list[SoundDeck]:
    places = {name: places_of(sound, thing.phones) for name, thing in things.items()}
    heard = sorted(
        (thing for thing in things.values() if places[thing.id]),
        key=lambda each: (not each.word.startswith(sound), sound not in each.word, len(each.word)),
    )
    decks = [SoundDeck(sound, None, tuple(heard))]
    for place in () if sound in VOWELS else PLACES:
        there = tuple(thing for thing in heard if place in places[thing.id])
        decks.append(SoundDeck(sound, place, there))
    return [deck for deck in decks if deck.is_playable]
