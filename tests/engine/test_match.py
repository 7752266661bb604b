"""The engine's public interface, undo, and a readable game of each kind."""

import re
from pathlib import Path

import pytest

from engine.chance import Chance
from engine.computer import choose_move
from engine.match import IllegalMove, Match
from games import GAMES
from games.pick_a_part.events import Shuffled

PICK, MONSTER = GAMES["pick-a-part"], GAMES["make-a-monster"]


def test_the_public_interface():
    match = Match(GAMES["make-a-monster"], players=2, seed=7, options={"challenge": True})
    assert (match.to_move, match.legal_moves(), match.winners) == (0, ["draw"], [])
    (drew,) = match.play("draw")
    assert drew.card in match.view(0).hand
    with pytest.raises(IllegalMove, match="'draw' cannot be played now"):
        match.play("draw")
    while match.to_move is not None:
        match.play(choose_move(match, "hard"))
    assert match.winners in ([0], [1])
    with pytest.raises(IllegalMove, match="the game is over"):
        match.play("draw")
    with pytest.raises(IllegalMove, match="the game is over"):
        choose_move(match, "hard")


def test_an_unknown_level_or_seat_is_named():
    with pytest.raises(ValueError, match="no level 'expert'"):
        choose_move(Match(PICK), "expert")
    with pytest.raises(ValueError, match="no seat -1"):
        Match(MONSTER).view(-1)


def test_only_the_drawer_learns_a_drawn_card():
    match = Match(MONSTER, 3, seed=1)
    match.play("draw")
    assert [match.events(seat)[0].card for seat in range(3)] == [match.view(0).hand[-1], None, None]


def test_undo_goes_back_to_a_real_choice_of_the_given_seats():
    match = Match(MONSTER, seed=1, options={"free_choice": True})
    match.play("draw")
    assert match.last_decision([0]) is None
    for _ in range(4):
        match.play(match.legal_moves()[-1])
    assert (match.last_decision([0]), match.last_decision([0, 1])) == (1, 3)


def test_undo_and_a_detour_cannot_reroll_a_shuffle():
    def next_shuffle(match):
        while not any(isinstance(event, Shuffled) for event in match.events(0)):
            match.play(choose_move(match, "hard"))
        return match.shuffles[2]

    match = Match(PICK, 1, seed=3, options={"pictures": 12, "auto_collect": True, "help": [2]})
    first = next_shuffle(match)
    match.rewind(0)
    for move in "large 5", "small 7", "turn-back":
        match.play(move)
    assert next_shuffle(match) == first


def test_a_recorded_shuffle_outranks_the_seed():
    assert Chance(1, [(3, 2, 1, 0)]).shuffled("abcd") == tuple("dcba")
    assert Chance(1).shuffled(range(20)) != Chance(2).shuffled(range(20))


@pytest.mark.parametrize(("game", "options"), [(PICK, {"pictures": 3}), (MONSTER, {})])
def test_a_whole_game_reads_as_recorded(game, options):
    recorded = (Path(__file__).parent / "playthroughs" / f"{game.id}.txt").read_text()
    match = Match(game, 2, 5, options)
    lines = []
    for move in re.findall(r"^seat \d: (.+)", recorded, re.MULTILINE):
        lines.append(f"seat {match.to_move}: {move}")
        lines += [f"    {event}" for event in match.play(move)]
    assert [*lines, f"winners: {match.winners}"] == recorded.splitlines()
