"""Whether a child who only follows the glow finishes the Monster Challenge, and how soon."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from statistics import median
from typing import Any

from engine.game import TurnBegan
from engine.match import Match
from games.make_a_monster import GAME
from games.make_a_monster.events import Finished
from games.make_a_monster.plays import best_uses, card_of, helps, uses_of
from tools.bench.reference import Player, computer, play_out

COLUMNS = ("Beside the child", "Options", "Games", "Finishes", "First", "Turns: median (longest)")
TABLES: tuple[tuple[Sequence[str], Mapping[str, int]], ...] = (
    (["easy"], {"play_on": 1, "open_hands": 1, "auto_play": 1}),
    (["easy"], {"play_on": 1}),
    (["hard"], {"play_on": 1}),
    (["child"], {"play_on": 1}),
    (["child", "child", "child"], {"play_on": 1}),
    (["easy"], {"together": 1}),
)


def glow_follower(match: Match[Any], seat: int, luck: Random) -> str:
    """Taps a card that glows, or else any card on offer, and then a use of it that glows."""
    view, moves = match.view(seat), match.legal_moves()
    if moves == ["draw"]:
        return "draw"
    glowing = [card_of(move) for move in moves if helps(move, view)]
    on_offer = glowing or [card_of(move) for move in moves]
    card = luck.choice([card for card in view.hand if card in on_offer])
    return luck.choice(best_uses(uses_of(card, view, moves), view))


def rows(seeds: range) -> Iterator[list[str]]:
    """The cells under `COLUMNS`. The child takes each seat in turn."""
    for others, options in TABLES:
        turns, firsts = [], 0
        for seed in seeds:
            players: list[Player] = [_player(name) for name in others]
            seat = seed % (len(others) + 1)
            players.insert(seat, glow_follower)
            match = play_out(GAME, players, seed, {"challenge": 1, **options})
            finished = match.view(seat).finished
            if seat in finished:
                turns.append(_turns_to_finish(match, seat))
            if finished[:1] == (seat,):
                firsts += 1
        yield [
            ", ".join(others),
            " ".join(f"`{name}={value}`" for name, value in options.items()),
            f"{len(seeds):,}",
            f"{len(turns) / len(seeds):.1%}",
            f"{firsts / len(seeds):.1%}",
            f"{median(turns):.0f} ({max(turns)})",
        ]


def _player(name: str) -> Player:
    return glow_follower if name == "child" else computer(name)


def _turns_to_finish(match: Match[Any], seat: int) -> int:
    """The seat's own turns. No event announces the first turn of the game."""
    events = [TurnBegan(0), *match.events(seat)]
    return events[: events.index(Finished(seat))].count(TurnBegan(seat))
