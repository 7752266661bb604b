"""The stickers and backdrops that a child has earned. See docs/developers/storage.md."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from engine.records import Record, check_version, get, get_list
from pictures.cards import PARTS
from pictures.scenes import SCENES

VERSION = 1
STARTERS = ("harvest/pig", "bath/bathtub", "skate/skateboard", "king/crown", "snack/apple")
"""The stickers that every child has. Each does something with a monster or with another sticker."""
GAMES_REMEMBERED = 8
"""A finished game is shown again after a reload, and must not give a second sticker then."""


def stickers_of(picture: str) -> list[str]:
    """Return the keys of a picture's stickers.

    A scene's parts go by their names, and a tower's or an own picture's by their numbers.
    """
    parts = SCENES[picture].parts if picture in SCENES else range(PARTS)
    return [f"{picture}/{part}" for part in parts]


def picture_of(sticker: str) -> str:
    return sticker.partition("/")[0]


def followed(sticker: str, latest: Callable[[str], str]) -> str:
    """Return a sticker's key under the latest id of its picture."""
    picture, slash, part = sticker.partition("/")
    return latest(picture) + slash + part


@dataclass
class Prizes:
    """One child's stickers and backdrops."""

    stickers: list[str] = field(default_factory=list)
    """The stickers' keys, oldest first, as are the backdrops."""
    backdrops: list[str] = field(default_factory=list)
    games: dict[str, str] = field(default_factory=dict)
    """The sticker that each of the latest games gave."""

    def award(
        self,
        game: str,
        found: Sequence[str],
        played: Sequence[str],
        finished: Sequence[str],
        wish: str = "",
    ) -> None:
        """Give a sticker for a game, once, and a backdrop for each picture that it finished.

        The sticker is a new one: the one that they `wish` for, or else one that they `found`, or
        else one of the pictures `played`, or else one of any scene.
        """
        if game in self.games:
            return
        in_play = [sticker for picture in played for sticker in stickers_of(picture)]
        others = [sticker for scene in SCENES for sticker in stickers_of(scene)]
        wished = [wish] if wish in in_play else []
        owned = {*STARTERS, *self.stickers}
        new = (
            [each for each in kind if each not in owned]
            for kind in (wished, found, in_play, others)
        )
        sticker = Random(game).choice(next(filter(None, new), in_play))
        self.stickers = list(dict.fromkeys([*self.stickers, sticker]))
        self.backdrops = list(dict.fromkeys([*self.backdrops, *finished]))
        self.games = dict([*self.games.items(), (game, sticker)][-GAMES_REMEMBERED:])

    def joined(self, arriving: "Prizes") -> "Prizes":
        stickers = list(dict.fromkeys(self.stickers + arriving.stickers))
        backdrops = list(dict.fromkeys(self.backdrops + arriving.backdrops))
        return Prizes(stickers, backdrops, self.games or arriving.games)

    def pictures(self) -> set[str]:
        return {*map(picture_of, self.stickers), *self.backdrops}

    def following(self, latest: Callable[[str], str]) -> "Prizes":
        """Return these prizes under the ids that their pictures have had since any edits."""
        stickers = dict.fromkeys(followed(sticker, latest) for sticker in self.stickers)
        return Prizes(list(stickers), list(dict.fromkeys(map(latest, self.backdrops))))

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
