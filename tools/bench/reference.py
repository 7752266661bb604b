"""The yardstick players that win rates are measured against, and a way to seat them at a table."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any

from engine.computer import choose_move
from engine.game import Game, TurnBegan
from engine.match import Match
from games.pick_a_part.memory import parts_left, places, recall
from monsters.parts import COLOURS, PARTS, SLOTS, WILD, Monster, piece_at

Player = Callable[[Match[Any], int, Random], str]
"""Picks a move for a seat."""

ENDLESS = 20_000
"""A game still going after this many moves is taken to be stuck."""


def play_out(
    game: Game[Any, Any], players: Sequence[Player], seed: int, options: Mapping[str, object]
) -> Match[Any]:
    match = Match(game, len(players), seed, options)
    luck = Random(f"{seed}/players")
    while (seat := match.to_move) is not None:
        if len(match.moves) == ENDLESS:
            raise RuntimeError(f"{game.id} with seed {seed} and {options} does not end.")
        match.play(players[seat](match, seat, luck))
    return match


def share_of_win(match: Match[Any], seat: int) -> float:
    """A two-way tie counts half."""
    return 1 / len(match.winners) if seat in match.winners else 0


def turns_taken(match: Match[Any]) -> int:
    return 1 + sum(isinstance(event, TurnBegan) for event in match.events(0))


def computer(level: str) -> Player:
    return lambda match, _seat, _luck: choose_move(match, level)


def random_player(match: Match[Any], _seat: int, luck: Random) -> str:
    return luck.choice(match.legal_moves())


def glow_guesser(match: Match[Any], seat: int, luck: Random) -> str:
    """Pick-A-Part: any card on offer, but a glowing one if there is one."""
    glowing = [f"small {place}" for place in match.view(seat).glowing]
    return luck.choice(glowing or match.legal_moves())


def _remembering(span: int | None, match: Match[Any], seat: int, luck: Random) -> str:
    """Pick-A-Part: takes any match it knows, else opens cards it does not, glowing ones first."""
    view = match.view(seat)
    left = parts_left(view)
    if view.open_large and not left[view.open_large.card.picture]:
        return "collect"
    if view.matched or view.open_small:
        return "turn-back"
    large, small = recall(view, match.events(seat), span)
    if view.open_large:
        size, known, lying = "small", small, view.glowing or places(view.small)
        sure = [place for place in small if small[place] == view.open_large.card.picture]
    else:
        size, known, lying = "large", large, places(view.large)
        sure = [
            place for place in large if large[place] in small.values() or not left[large[place]]
        ]
    return (
        f"{size} {luck.choice(sure or [place for place in lying if place not in known] or lying)}"
    )


no_memory: Player = partial(_remembering, 0)
two_cards: Player = partial(_remembering, 2)
four_cards: Player = partial(_remembering, 4)
perfect_memory: Player = partial(_remembering, None)


def plain_player(match: Match[Any], _seat: int, luck: Random) -> str:
    """Make a Monster: a part, else a Take, else a Wild, else a Scientist, else a discard."""
    moves = match.legal_moves()
    for kind in ("place", "take", "give", "wild", "scientist"):
        if plays := [move for move in moves if move.startswith(kind)]:
            return luck.choice(plays)
    return luck.choice(moves)


def colour_builder(match: Match[Any], seat: int, luck: Random) -> str:
    """The Challenge: adds to the colour it has most of, and otherwise lets any card go."""
    moves = match.legal_moves()
    if len(moves) == 1:
        return moves[0]
    monsters: Sequence[Monster] = match.view(seat).monsters

    def colour_at(owner: int, slot: str) -> str | None:
        piece = piece_at(monsters[owner], slot)
        return piece.colour if piece else None

    def improves(owner: int, slot: str, colour: str | None) -> bool:
        counts = Counter(colour_at(owner, each) for each in SLOTS)
        most = max(counts[each] for each in COLOURS)
        suits = [WILD, *(each for each in COLOURS if counts[each] == most)]
        old = colour_at(owner, slot)
        return colour in suits and old not in suits

    def builds(move: str) -> bool:
        match move.split():
            case ["place", card]:
                return improves(seat, PARTS[card][1], PARTS[card][0])
            case ["wild", slot]:
                return improves(seat, slot, WILD)
            case ["take", slot, "from", victim]:
                return improves(seat, slot, colour_at(int(victim), slot))
            case ["give", slot, "to", friend]:
                return improves(int(friend), slot, colour_at(seat, slot))
        return False

    return luck.choice(
        [move for move in moves if builds(move)]
        or [move for move in moves if move == "scientist"]
        or [move for move in moves if move.startswith("discard")]
        or moves
    )
