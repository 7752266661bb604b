"""Make a Monster's table, and what a seat may know of it."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.options import numbers
from monsters.parts import COLOURS, Monster

HAND = 3


@dataclass(frozen=True)
class Options:
    """The options of Make a Monster. The defaults are the printed rules."""

    challenge: bool = False
    free_choice: bool = False
    open_hands: bool = False
    copy_takes: bool = False
    """A Take copies the part, and the victim keeps it."""
    play_on: bool = False
    """After the win, the others go on until their monsters are finished too."""
    help: tuple[int, ...] = numbers((), range(3))
    together: bool = False
    auto_play: bool = False
    """A person is offered only the helpful uses of a card, so one with a single use just plays."""
    long_day: bool = False
    """A team gets three times as many turns."""
    round_table: bool = False
    """A matter of display, which the rules never read."""


class State(NamedTuple):
    """The whole table, secrets included. Piles have their top card last."""

    options: Options
    hands: tuple[tuple[str, ...], ...]
    monsters: tuple[Monster, ...]
    pile: tuple[str, ...]
    discards: tuple[str, ...]
    turns_left: int | None
    """The countdown when playing together."""
    to_move: int | None = 0
    finished: tuple[int, ...] = ()
    """Seats whose monsters are done, first to last."""
    winners: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class View:
    """The table as one seat may know it."""

    seat: int
    options: Options
    to_move: int | None
    hands: tuple[tuple[str | None, ...], ...]
    """Each seat's cards, with None for one that this seat may not see."""
    monsters: tuple[Monster, ...]
    pile: int
    discards: tuple[str, ...]
    turns_left: int | None
    finished: tuple[int, ...]
    winners: tuple[int, ...]
    colours: tuple[str, ...] = COLOURS
    """The five monsters whose parts are in the game."""

    @property
    def hand(self) -> tuple[str, ...]:
        return tuple(card for card in self.hands[self.seat] if card)


def view(state: State, seat: int) -> View:
    return View(
        seat=seat,
        options=state.options,
        to_move=state.to_move,
        hands=tuple(
            hand if owner == seat or state.options.open_hands else (None,) * len(hand)
            for owner, hand in enumerate(state.hands)
        ),
        monsters=state.monsters,
        pile=len(state.pile),
        discards=state.discards,
        turns_left=state.turns_left,
        finished=state.finished,
        winners=state.winners,
    )
