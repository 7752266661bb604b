"""The pictures and decks on a device, and what each change does to them."""

from collections.abc import Container, Iterable, Mapping, Set
from dataclasses import dataclass, field, replace
from functools import cached_property

from engine.i18n import _
from engine.records import Record, check_version, damaged, get_list
from pictures.own.formats import VERSION, Deck, OwnPicture, read_deck, read_picture
from pictures.scenes import SCENES
from storage.joins import is_later, next_time

ALL_OWN = "own"
"""The id of the deck that always holds every own picture."""


@dataclass(frozen=True)
class Library:
    """A device's own pictures and decks. Each change returns a new library."""

    pictures: Mapping[str, OwnPicture] = field(default_factory=dict)
    """The retired ones too."""
    decks: Mapping[str, Deck] = field(default_factory=dict)

    def current(self) -> list[OwnPicture]:
        """Return the pictures that are not retired, newest first."""
        return sorted((each for each in self.pictures.values() if not each.retired), reverse=True)

    def playable(self) -> dict[str, Deck]:
        """Return the decks that have pictures, each with only those that are there."""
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
            joined[deck.id] = _later(joined.get(deck.id, deck), deck)
        successors = _successors(merged)
        for deck in joined.values():
            latest = dict.fromkeys(successors.get(name, name) for name in deck.pictures)
            joined[deck.id] = deck._replace(pictures=tuple(latest))
        return Library(merged, joined)

    def latest(self, picture: str) -> str:
        """Return the id that a picture has now, after any edits."""
        return self._edited.get(picture, picture)

    def earlier(self, picture: str) -> tuple[str, ...]:
        """Return the ids that a picture had before its edits."""
        return self.pictures[picture].replaces if picture in self.pictures else ()

    @cached_property
    def _edited(self) -> dict[str, str]:
        return _successors(self.pictures)

    def joined(self, arriving: "Library") -> "Library":
        return self.adding(arriving.pictures.values(), arriving.decks.values())

    def restored(self, arriving: "Library", now: int) -> "Library":
        """Return both libraries as one, with each arriving deck exactly as it arrives."""
        joined = self.joined(arriving)
        restored = replace(joined, decks={**joined.decks, **arriving.decks}).adding([])
        return restored.dated(joined, now)

    def dated(self, before: "Library", now: int) -> "Library":
        """Return the library with the time noted in each deck that differs from `before`."""
        decks = dict(self.decks)
        for deck in self.decks.values():
            old = before.decks.get(deck.id, Deck(deck.id, ""))
            is_same = (old.name, tuple(map(self.latest, old.pictures))) == (
                deck.name,
                deck.pictures,
            )
            changed = old.changed if is_same else next_time(old.changed, now)
            decks[deck.id] = deck._replace(changed=changed)
        return replace(self, decks=decks)

    def part_for(self, references: Set[str]) -> "Library":
        """Return these decks and pictures alone, with the decks' pictures and any later edits."""
        decks = {key: deck for key, deck in self.decks.items() if key in references}
        named = {*references, *(name for deck in decks.values() for name in deck.pictures)}
        wanted = named | set(map(self.latest, named))
        return Library({key: p for key, p in self.pictures.items() if key in wanted}, decks)

    def without_picture(self, picture: OwnPicture) -> "Library":
        decks = {deck.id: deck.excluding(picture.id) for deck in self.decks.values()}
        return Library({**self.pictures, picture.id: picture._replace(retired=True)}, decks)

    def with_deck(self, deck: Deck) -> "Library":
        return replace(self, decks={**self.decks, deck.id: deck})

    def without_deck(self, deck: Deck) -> "Library":
        return replace(self, decks={key: d for key, d in self.decks.items() if key != deck.id})

    def swept(self, in_use: Container[str]) -> "Library":
        """Return the library without the retired pictures that nothing needs any more."""
        kept = {key: p for key, p in self.pictures.items() if not p.retired or key in in_use}
        return replace(self, pictures=kept)

    def record(self) -> Record:
        pictures = [self.pictures[key].record() for key in sorted(self.pictures)]
        decks = [self.decks[key].record() for key in sorted(self.decks)]
        return {"version": VERSION, "decks": decks, "pictures": pictures}


def read_library(record: Record) -> Library:
    check_version(record, VERSION)
    pictures = [read_picture(each) for each in get_list(record, "pictures", dict)]
    if len({picture.id for picture in pictures}) < len(pictures):
        raise damaged("id")
    decks = map(read_deck, get_list(record, "decks", dict))
    return Library({each.id: each for each in pictures}, {deck.id: deck for deck in decks})


def check_is_one_deck(library: Library) -> None:
    """Raise `Unreadable` unless this is what a deck file holds: one deck, with all its pictures."""
    if len(library.decks) != 1:
        raise damaged("decks")
    known = {*SCENES, *(picture.id for picture in library.current())}
    if not all(known.issuperset(deck.pictures) for deck in library.decks.values()):
        raise damaged("pictures")


def _later(here: Deck, arriving: Deck) -> Deck:
    """Return the later of two copies of a deck. If neither has a time, no picture is lost."""
    if not (here.changed or arriving.changed):
        return here._replace(pictures=here.pictures + arriving.pictures)
    return arriving if is_later(arriving.changed, here.changed) else here


def _successors(pictures: Mapping[str, OwnPicture]) -> dict[str, str]:
    current = (pictures[key] for key in sorted(pictures) if not pictures[key].retired)
    return {old: new.id for new in current for old in new.replaces}
