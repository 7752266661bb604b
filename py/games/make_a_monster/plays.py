"""What each move would do, and which ones help: the table lets only those glow."""

from dataclasses import replace
from typing import NamedTuple

from engine.game import Event
from games.make_a_monster.cards import SCIENTIST
from games.make_a_monster.events import Placed, Taken
from games.make_a_monster.goals import shown_goal
from games.make_a_monster.state import View
from monsters.parts import PARTS, WILD, Piece, piece_at, with_piece


class Arrival(NamedTuple):
    """A piece that a move would put on a monster."""

    seat: int
    slot: str
    piece: Piece


def card_of(move: str) -> str:
    """The card in the hand that a move plays."""
    match move.split():
        case ["take" | "give", slot, *_rest]:
            return f"take-{slot}"
        case ["wild", _slot]:
            return WILD
        case words:
            return words[-1]


def is_discard(move: str) -> bool:
    return move.startswith("discard")


def arrival_of(move: str, view: View) -> Arrival | None:
    def passing(slot: str, source: int, target: int) -> Arrival:
        piece = piece_at(view.monsters[source], slot)
        assert piece is not None
        return Arrival(target, slot, piece)

    match move.split():
        case ["place", card]:
            return Arrival(view.seat, PARTS[card][1], Piece(card))
        case ["wild", slot]:
            return Arrival(view.seat, slot, Piece(WILD))
        case ["take", slot, "from", victim]:
            return passing(slot, int(victim), view.seat)
        case ["give", slot, "to", friend]:
            return passing(slot, view.seat, int(friend))
    return None


def arrival_in(event: Event) -> Arrival | None:
    match event:
        case Placed(seat, slot, piece) | Taken(_, seat, slot, piece):
            return Arrival(seat, slot, piece)
    return None


def with_arrival(view: View, arrival: Arrival) -> View:
    monsters = list(view.monsters)
    monsters[arrival.seat] = with_piece(monsters[arrival.seat], arrival.slot, arrival.piece)
    return replace(view, monsters=tuple(monsters))


def fits(arrival: Arrival, view: View) -> bool:
    """Whether a piece, once it is in place, is part of the pictured goal."""
    return arrival.slot not in shown_goal(with_arrival(view, arrival), arrival.seat).lacks


def helps(move: str, view: View) -> bool:
    """Whether a move brings more cards, or brings a monster nearer to its pictured goal."""
    if arrival := arrival_of(move, view):
        return shown_goal(view, arrival.seat).wants(arrival.piece.card, arrival.slot)
    return move == SCIENTIST


def uses_of(card: str, view: View, moves: list[str]) -> list[str]:
    """Return the legal moves that a person is offered for a card.

    There are none if it must wait.
    """
    uses = [move for move in moves if card_of(move) == card]
    if not view.options.auto_play:
        return uses
    return best_uses(uses, view)


def best_uses(uses: list[str], view: View) -> list[str]:
    """Return a card's helpful moves, or else its discard, or else what the rules force."""
    helpful = [move for move in uses if helps(move, view)]
    return helpful or [move for move in uses if is_discard(move)] or uses
