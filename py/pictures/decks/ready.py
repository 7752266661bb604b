"""The ready decks of scenes: things and their parts, themes and positions."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from engine.i18n import _
from pictures.decks.targets import Target, names, sentences
from pictures.own.formats import Deck
from pictures.scenes import SCENES
from pictures.wholes import WHOLES

# A theme names parts, and things that have a scene to themselves.
ANIMALS = """
    dog cat bird frog duck rabbit monkey mouse bee penguin pig snail seal lion elephant crab
    caterpillar horse fox giraffe owl octopus turtle butterfly fish
"""
ON_THE_MOVE = "car bicycle aeroplane ship boat sled skateboard wheelbarrow horse"
HOME = """
    house door window roof bed book teddy bathtub table plate chair rug basket bowl lamp clock
    teapot coat
"""

Kind = Literal["theme", "position"]


class ReadyDeck(NamedTuple):
    """A deck that comes with the game, and the words that it practises."""

    id: str
    kind: Kind
    name: str
    targets: tuple[Target, ...]

    @property
    def pictures(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(target.scene for target in self.targets))

    @property
    def deck(self) -> Deck:
        return Deck(self.id, self.name, self.pictures)

    def parts_in(self, scene: str) -> list[int]:
        """The numbers of the scene's parts that are targets."""
        wanted = {target.part for target in self.targets if target.scene == scene}
        return [number for number, part in enumerate(SCENES[scene].parts) if part in wanted]


def ready_decks() -> dict[str, ReadyDeck]:
    """Return the ready decks by id, named in the language in use."""
    parts = tuple(name for name in names() if name.scene in WHOLES and name.part)
    decks = (
        ReadyDeck("things-and-parts", "theme", _("Things and their parts"), parts),
        ReadyDeck("animals", "theme", _("Animals"), _named(ANIMALS)),
        ReadyDeck("on-the-move", "theme", _("On the move"), _named(ON_THE_MOVE)),
        ReadyDeck("home", "theme", _("Around the house"), _named(HOME)),
        ReadyDeck("position-in", "position", _("Where is it? In"), _placed("in", "nap")),
        ReadyDeck("position-on", "position", _("Where is it? On"), _placed("on", "party")),
        ReadyDeck("position-under", "position", _("Where is it? Under"), _placed("under", "rain")),
    )
    return {deck.id: deck for deck in decks}


def find_deck(wanted: str, own: Iterable[Deck], ready: Iterable[ReadyDeck]) -> Deck | None:
    """Find a deck by its id or, as is easier in a link, by its name.

    An own deck wins over a ready one.
    """
    for decks in (list(own), [each.deck for each in ready]):
        by_id = [deck for deck in decks if deck.id == wanted]
        by_name = [deck for deck in decks if deck.name.casefold() == wanted.casefold()]
        if found := by_id or by_name:
            return found[0]
    return None


def _named(theme: str) -> tuple[Target, ...]:
    by_id = {name.part or name.scene: name for name in names()}
    return tuple(by_id[each] for each in theme.split())


def _placed(position: str, cover: str) -> tuple[Target, ...]:
    found = (each for each in sentences() if position in each.message.split())
    return tuple(sorted(found, key=lambda each: each.scene != cover))
