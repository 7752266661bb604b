"""A game's players and options before the deal, as chosen on screen, stored or sent in a link."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from engine.game import Game
from engine.match import check_players
from engine.options import BadSetup, checked_options
from engine.records import Record, Unreadable, get, get_list
from engine.seats import Seat, read_seat


@dataclass(frozen=True)
class Setup:
    """The seats and options with which a game is dealt."""

    seats: tuple[Seat, ...]
    options: Mapping[str, Any]

    @classmethod
    def checked(
        cls, game: Game[Any, Any], seats: tuple[Seat, ...], options: Mapping[str, object]
    ) -> "Setup":
        """Make a checked set-up, with every option spelled out. Raises `BadSetup`."""
        check_players(game, len(seats))
        return cls(seats, asdict(checked_options(game.options, options, len(seats))))

    @classmethod
    def read(cls, game: Game[Any, Any], record: Record) -> "Setup":
        seats = tuple(read_seat(seat) for seat in get_list(record, "seats", dict))
        try:
            return cls.checked(game, seats, get(record, "options", dict))
        except BadSetup as error:
            raise Unreadable(str(error)) from None

    def with_options(self, **changes: object) -> "Setup":
        return Setup(self.seats, {**self.options, **changes})

    def record(self) -> Record:
        return {"seats": [seat.record() for seat in self.seats], "options": dict(self.options)}
