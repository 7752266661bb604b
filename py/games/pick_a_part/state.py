"""Pick-A-Part's cards and table, and what a seat may know of them."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from engine.options import number, numbers
from pictures.cards import PARTS

LEVEL_COUNT = 6


@dataclass(frozen=True)
class Options:
    """The options of Pick-A-Part. The defaults are the printed rules."""

    pictures: int = number(6, range(3, 13))
    auto_collect: bool = False
    shuffles: bool = True
    points: tuple[int, ...] = numbers((1, 2, 2), range(10))
    """For a small card, a large card and, on top of those, a full set."""
    help: tuple[int, ...] = numbers((), range(3))
    together: bool = False
    long_day: bool = False
    """A team gets three times as many turns."""
    round_table: bool = False
    labels: bool = False
    mixed: bool = False
    deck: str = ""
    """This and the three switches above are matters of display, which the rules never read."""
    narrow_glow: bool = False
    """A player's misses in a row make fewer cards glow, and in the end only the right one."""
    show_found: bool = False
    """An open large card shows which of its parts have been found."""
    # Where the child stands between games, which only `levels` reads.
    level: int = number(1, range(1, LEVEL_COUNT + 1))
    keep_level: bool = False
    """A grown-up has picked the level, so games no longer move it."""


class Card(NamedTuple):
    """A large card, or with `part` one of its small cards. Pictures count from 0."""

    picture: int
    part: int | None = None


class State(NamedTuple):
    """The whole table, face-down cards included."""

    options: Options
    large: tuple[Card | None, ...]
    """The large card at each place, or None where it has left."""
    small: tuple[Card | None, ...]
    won: tuple[tuple[Card, ...], ...]
    turns_left: int | None
    """The countdown when playing together."""
    to_move: int | None = 0
    open_large: int | None = None
    open_small: int | None = None
    """Only a miss lies open: a match goes straight to the player."""
    matched: bool = False
    glowing: tuple[int, ...] = ()
    """Places of small cards that are shown as a help. One of them matches."""
    winners: tuple[int, ...] = ()
    misses: tuple[int, ...] = ()
    """With `narrow_glow`, how many times each seat has missed since its last match."""


class Score(NamedTuple):
    """A player's small cards, large cards and full sets, and the points that they make."""

    small: int
    large: int
    sets: int
    total: int


class Opening(NamedTuple):
    """An open card and its place."""

    place: int
    card: Card


@dataclass(frozen=True, slots=True)
class View:
    """The table as the players may know it."""

    seat: int
    options: Options
    to_move: int | None
    large: tuple[bool, ...]
    """Whether a card lies at each place."""
    small: tuple[bool, ...]
    open_large: Opening | None
    open_small: Opening | None
    matched: bool
    glowing: tuple[int, ...]
    won: tuple[tuple[Card, ...], ...]
    turns_left: int | None
    winners: tuple[int, ...]
    found: tuple[int, ...] = ()
    """With `show_found`, the parts of the open large card that anyone has won."""


def view(state: State, seat: int) -> View:
    return View(
        seat=seat,
        options=state.options,
        to_move=state.to_move,
        large=tuple(card is not None for card in state.large),
        small=tuple(card is not None for card in state.small),
        open_large=opening(state.large, state.open_large),
        open_small=opening(state.small, state.open_small),
        matched=state.matched,
        glowing=state.glowing,
        won=state.won,
        turns_left=state.turns_left,
        winners=state.winners,
        found=_found(state),
    )


def _found(state: State) -> tuple[int, ...]:
    large = opening(state.large, state.open_large)
    if not large or not state.options.show_found:
        return ()
    return parts_among([card for won in state.won for card in won], large.card.picture)


def parts_among(cards: Collection[Card], picture: int) -> tuple[int, ...]:
    return tuple(part for part in range(PARTS) if Card(picture, part) in cards)


def opening(cards: tuple[Card | None, ...], place: int | None) -> Opening | None:
    card = None if place is None else cards[place]
    return None if place is None or card is None else Opening(place, card)


def is_full_set(won: tuple[Card, ...], picture: int) -> bool:
    return sum(card.picture == picture for card in won) == PARTS + 1


def score(won: tuple[Card, ...], options: Options) -> Score:
    pictures = [card.picture for card in won if card.part is None]
    counts = (
        len(won) - len(pictures),
        len(pictures),
        sum(is_full_set(won, picture) for picture in pictures),
    )
    return Score(*counts, sum(n * worth for n, worth in zip(counts, options.points, strict=True)))
