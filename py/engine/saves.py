"""A game in progress as a record, and back by replaying it. See docs/developers/storage.md."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any
from zlib import crc32

from engine.game import Game
from engine.i18n import _
from engine.match import SEEDS, IllegalMove, Match
from engine.records import Record, Unreadable, check_version, damaged, get, get_list
from engine.seats import Seat
from engine.setup import Setup

VERSION = 1
PACES = ("slow", "normal", "quick", "tap")
LINK_PACES = (*PACES, "instant")
_OPTIONAL = ("lock", "began", "layout", "stop", "wish", "is_aside")


@dataclass
class Save:
    """A match together with its players, its pictures and how it was started."""

    match: Match[Any]
    seats: tuple[Seat, ...]
    pictures: tuple[str, ...] = ()
    """Which pictures this deal shows, for a game whose rules only number them."""
    from_link: bool = False
    pace: str = ""
    """The pace a link asked for, in place of the setting."""
    lock: str = ""
    """The mark of the lock under which the game was dealt, if any."""
    began: int = 0
    """When the game was dealt, in milliseconds. It is 0 in a save from before that was noted."""
    layout: list[int] = field(default_factory=list)
    """How the table first laid the cards out, in its own terms. Players remember places."""
    stop: str = ""
    """The stop of the trail at which the game is played, if any."""
    wish: str = ""
    """The sticker that the game is played for, if any."""
    is_aside: bool = False
    """Whether a deck's own button started the game, beside the child's usual one."""

    @classmethod
    def dealt(cls, game: Game[Any, Any], setup: Setup, seed: int) -> "Save":
        return cls(Match(game, len(setup.seats), seed, setup.options), setup.seats)

    @property
    def setup(self) -> Setup:
        options = self.match.options
        return Setup(self.seats, {f.name: getattr(options, f.name) for f in fields(options)})

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_person]

    @property
    def children(self) -> dict[int, str]:
        """The id of the child in each seat that has one. Only they keep what they win."""
        return {number: seat.child for number, seat in enumerate(self.seats) if seat.child}

    @property
    def is_under_way(self) -> bool:
        return bool(self.match.moves) and self.match.to_move is not None

    @property
    def has_own_rules(self) -> bool:
        """Whether a link or the trail chose the set-up, in place of the players."""
        return self.from_link or bool(self.stop)

    @property
    def is_usual(self) -> bool:
        """Whether the game came from its cover or from set-up."""
        return not (self.from_link or self.is_aside or self.goal)

    @property
    def goal(self) -> str:
        """The stop or the sticker that the game is played for. It is empty for any other game."""
        return f"stop {self.stop}" if self.stop else f"sticker {self.wish}" if self.wish else ""

    @property
    def id(self) -> str:
        """What tells this game from others, so that a reload does not count it twice."""
        return f"{crc32(f'{self.match.seed} {self.began or self.match.moves}'.encode()):08x}"

    @property
    def is_team_game(self) -> bool:
        option = self.match.game.traits.team_option
        return bool(option and getattr(self.match.options, option))

    def record(self) -> Record:
        return {
            "version": VERSION,
            "game": self.match.game.id,
            **self.setup.record(),
            "pictures": self.pictures,
            "from_link": self.from_link,
            "pace": self.pace,
            "seed": self.match.seed,
            "moves": self.match.moves,
            "shuffles": self.match.shuffles,
        } | {name: value for name in _OPTIONAL if (value := getattr(self, name))}

    def with_options(self, **changes: object) -> "Save":
        """Return this game with some options changed.

        They must leave the moves so far as they are.
        """
        old = self.match
        options = {**self.setup.options, **changes}
        match = Match(old.game, old.players, old.seed, options, old.shuffles)
        for move in old.moves:
            match.play(move)
        return replace(self, match=match)


def read_save(record: Record, games: Mapping[str, Game[Any, Any]]) -> Save:
    """Rebuild a save by replaying its record. Raises `Unreadable` unless the whole game replays."""
    check_version(record, VERSION)
    game = games[get(record, "game", str, games)]
    setup = Setup.read(game, record)
    pictures = tuple(get_list(record, "pictures", str))
    counted_by = game.traits.picture_count_option
    if counted_by and len(pictures) != setup.options[counted_by]:
        raise damaged("pictures")
    shuffles = [tuple(order) for order in get_list(record, "shuffles", list)]
    if not all(map(_is_order, shuffles)):
        raise damaged("shuffles")
    match = Match(game, len(setup.seats), get(record, "seed", int, SEEDS), setup.options, shuffles)
    for number, move in enumerate(get_list(record, "moves", str), 1):
        try:
            match.play(move)
        except IllegalMove:
            raise Unreadable(_("Move {number} breaks the rules.").format(number=number)) from None
    if list(match.shuffles) != shuffles:
        raise damaged("shuffles")
    pace = get(record, "pace", str, ("", *LINK_PACES))
    lock, stop, wish = (
        get(record, n, str) if n in record else "" for n in ("lock", "stop", "wish")
    )
    began = get(record, "began", int) if "began" in record else 0
    layout = list(get_list(record, "layout", int)) if "layout" in record else []
    from_link = get(record, "from_link", bool)
    save = Save(match, setup.seats, pictures, from_link, pace, lock, began, layout, stop, wish)
    save.is_aside = "is_aside" in record and get(record, "is_aside", bool)
    return save


def _is_order(order: tuple[Any, ...]) -> bool:
    return all(type(place) is int for place in order) and sorted(order) == list(range(len(order)))
