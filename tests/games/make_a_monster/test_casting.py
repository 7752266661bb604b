"""Which five monsters a game shows changes nothing in its rules."""

import pytest

from engine.computer import choose_move
from engine.match import Match
from games.make_a_monster import GAME
from games.make_a_monster.casting import Cast, choose_cast
from games.make_a_monster.goals import shown_goal
from games.make_a_monster.plays import helps
from monsters.parts import ALL_COLOURS, COLOURS, NEW_COLOURS


def test_a_child_who_has_met_nobody_gets_the_first_five():
    assert {choose_cast((), seed) for seed in range(20)} == {()}


def test_a_cast_has_five_unlike_monsters_that_the_child_knows():
    casts = [choose_cast(("red", "teal"), seed) or COLOURS for seed in range(50)]
    assert all(len(set(cast)) == 5 for cast in casts)
    assert {colour for cast in casts for colour in cast} == {*COLOURS, "red", "teal"}


@pytest.mark.parametrize("star", NEW_COLOURS)
def test_the_star_is_the_first_players_monster(star):
    for seed in range(30):
        cast = choose_cast(NEW_COLOURS, seed, star)
        assert cast[0] == star
        assert len(set(cast) & set(ALL_COLOURS)) == 5


def test_the_table_sees_the_same_game_under_other_names():
    cast, match = Cast(NEW_COLOURS), Match(GAME, 3, 5, {"challenge": True})
    while (seat := match.to_move) is not None:
        view, moves = match.view(seat), match.legal_moves()
        shown, offered = cast.shown(view), cast.shown(moves)
        assert [cast.dealt(move) for move in offered] == moves
        assert [helps(move, shown) for move in offered] == [helps(move, view) for move in moves]
        assert shown_goal(shown, seat).colour in (None, *NEW_COLOURS)
        events = cast.shown(match.play(choose_move(match, "hard")))
        assert not any(colour in repr((shown, offered, events)) for colour in COLOURS)


def test_a_monster_from_a_later_release_shows_as_the_dealt_one():
    assert Cast(("silver", "red")).shown(["blue-head", "green-head"]) == ["blue-head", "red-head"]
