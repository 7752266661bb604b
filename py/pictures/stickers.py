"""The stickers and backdrops that a child has earned. The format is in docs/storage.md."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from zlib import crc32

from engine.records import Record, check_version, get, get_list
from engine.saves import Save
from games.pick_a_part.state import PARTS, Card, View
from pictures.scenes import SCENES

VERSION = 1
STARTERS = ("harvest/pig", "bath/bathtub", "skate/skateboard", "king/crown", "snack/apple")
"""Every child has these. Each of them does something with a monster or with another."""
GAMES_REMEMBERED = 8
"""A finished game is shown again after a reload, and must not give a second sticker then."""


def stickers_of(picture: str) -> list[str]:
    """A scene's parts go by their names, and an own picture's by their numbers."""
    parts = SCENES[picture].parts if picture in SCENES else range(PARTS)
    return [f"{picture}/{part}" for part in parts]


def picture_of(sticker: str) -> str:
    return sticker.partition("/")[0]


def game_id(save: Save) -> str:
    return f"{crc32(f'{save.match.seed} {save.match.moves}'.encode()):08x}"


@dataclass
class Prizes:
    stickers: list[str] = field(default_factory=list)
    """Oldest first, as are the backdrops."""
    backdrops: list[str] = field(default_factory=list)
    games: dict[str, str] = field(default_factory=dict)
    """The sticker that each of the latest games gave."""

    def award(self, save: Save, seats: Sequence[int]) -> None:
        """For a finished game in which the child had these seats, whoever won."""
        if game_id(save) in self.games:
            return
        view: View = save.match.view(0)
        sticker = self._choose(save, [card for seat in seats for card in view.won[seat]])
        finished = (card.picture for won in view.won for card in won if card.part is None)
        self.merge(Prizes([sticker], [save.pictures[picture] for picture in finished]))
        self.games = dict([*self.games.items(), (game_id(save), sticker)][-GAMES_REMEMBERED:])

    def _choose(self, save: Save, won: Sequence[Card]) -> str:
        """A new one that the child found, or else that was in the game, or else from any scene."""
        found = [
            stickers_of(save.pictures[picture])[part] for picture, part in won if part is not None
        ]
        played = [sticker for picture in save.pictures for sticker in stickers_of(picture)]
        others = [sticker for scene in SCENES for sticker in stickers_of(scene)]
        owned = {*STARTERS, *self.stickers}
        new = ([each for each in kind if each not in owned] for kind in (found, played, others))
        return Random(game_id(save)).choice(next(filter(None, new), played))

    def merge(self, other: "Prizes") -> None:
        self.stickers = list(dict.fromkeys(self.stickers + other.stickers))
        self.backdrops = list(dict.fromkeys(self.backdrops + other.backdrops))
        self.games = other.games | self.games

    def record(self) -> Record:
        return {"version": VERSION, **vars(self)}


def read_prizes(record: Record) -> Prizes:
    check_version(record, VERSION)
    games = get(record, "games", dict)
    return Prizes(
        get_list(record, "stickers", str),
        get_list(record, "backdrops", str),
        {game: get(games, game, str) for game in games},
    )
