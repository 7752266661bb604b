"""What the Make a Monster table shows and offers: the goal, the glow, the tray and Undo."""

import pytest

from engine.match import Match
from games.make_a_monster import GAME
from games.make_a_monster.goals import shown_goal
from games.make_a_monster.layout import even_rows, tray_holder
from games.make_a_monster.narration import card_name, goal_lines
from games.make_a_monster.plays import helps, uses_of
from games.make_a_monster.state import Options, State, view
from games.make_a_monster.undo import undo_point
from monsters.parts import PARTS, SLOTS, Piece
from tools.bench.challenge import glow_follower
from tools.bench.reference import play_out

FIVE_GREEN = "green-body green-left-arm green-right-arm green-left-leg green-right-leg"


def position(hand, *monsters, finished=(), **options):
    """The view and the legal moves of seat 0, who has just drawn."""
    by_slot = [{PARTS[card][1]: Piece(card) for card in parts.split()} for parts in monsters]
    state = State(
        Options(**options),
        hands=(tuple(hand.split()), *[("wild",) * 3] * (len(monsters) - 1)),
        monsters=tuple(tuple(parts.get(slot) for slot in SLOTS) for parts in by_slot),
        pile=("wild",),
        discards=("wild",),
        turns_left=None,
        finished=finished,
    )
    return view(state, 0), GAME.legal_moves(state)


def test_only_plays_that_bring_the_goal_nearer_help():
    hand = "green-head pink-body take-left-arm wild"
    seen, moves = position(hand, f"{FIVE_GREEN} blue-head", "pink-left-arm", challenge=True)
    assert {"place pink-body", "take left-arm from 1", "wild body"} <= set(moves)
    assert [move for move in moves if helps(move, seen)] == ["place green-head", "wild head"]


def test_a_gift_helps_only_the_friend_who_can_use_it():
    monsters = "green-head", "green-body", "pink-body"
    seen, moves = position("take-head " * 4, *monsters, challenge=True, together=True)
    assert [move for move in moves if helps(move, seen)] == ["give head to 1"]


def test_the_pictured_goal_says_nothing_about_the_hand():
    for hand in ("pink-left-arm pink-left-leg pink-head wild", "wild wild scientist scientist"):
        seen, _moves = position(hand, "green-head pink-body", "", challenge=True)
        assert shown_goal(seen, 0).colour == "green"
        assert shown_goal(seen, 1).colour is None


def test_the_goal_gives_up_on_parts_that_have_left_the_game():
    rivals = f"{FIVE_GREEN} green-head"
    seen, _moves = position(
        "wild " * 4, "green-head pink-body", rivals, finished=(1,), challenge=True
    )
    assert shown_goal(seen, 0).colour == "pink"


def test_the_last_missing_parts_are_named():
    seen, _moves = position("wild " * 4, f"{FIVE_GREEN} blue-head", "", challenge=True)
    assert [each.text for each in goal_lines(shown_goal(seen, 0))] == [
        "Still missing:",
        "Snap’s head",
    ]


@pytest.mark.parametrize("players", GAME.players)
def test_children_who_follow_the_glow_all_finish_the_challenge(players):
    for seed in range(5):
        match = play_out(GAME, [glow_follower] * players, seed, {"challenge": 1, "play_on": 1})
        assert len(match.view(0).finished) == players


@pytest.mark.parametrize(
    ("auto_play", "uses"), [(True, ["wild head"]), (False, ["wild head", "discard wild"])]
)
def test_auto_play_never_offers_to_throw_a_useful_card_away(auto_play, uses):
    seen, moves = position(
        "wild take-body take-body pink-body", FIVE_GREEN, "", auto_play=auto_play
    )
    assert uses_of("wild", seen, moves) == uses
    assert uses_of("pink-body", seen, moves) == ["discard pink-body"]


def test_auto_play_still_offers_a_play_that_the_rules_force():
    seen, moves = position(
        "pink-head wild wild wild", FIVE_GREEN, "", challenge=True, auto_play=True
    )
    assert uses_of("pink-head", seen, moves) == ["place pink-head"]
    assert uses_of("wild", seen, moves) == []


def test_together_a_take_is_called_a_gift():
    assert card_name("take-head", giving=True) == "Give a head"


@pytest.mark.parametrize(("open_hands", "kept"), [(False, None), (True, 1)])
def test_undo_never_puts_back_a_card_drawn_in_secret(open_hands, kept):
    match = Match(GAME, 2, 24, {"together": True, "open_hands": open_hands})
    match.play("draw")
    match.play("scientist")
    assert undo_point(match, [0, 1]) == kept


def test_a_slip_can_be_undone_until_anyone_draws_in_secret():
    match = Match(GAME, 2, 24, {"free_choice": True})
    match.play("draw")
    match.play(match.legal_moves()[-1])
    assert undo_point(match, [0]) == 1
    match.play("draw")
    assert undo_point(match, [0]) is None


def test_the_tray_belongs_to_the_next_person_still_playing():
    seen, _moves = position("wild " * 4, "", "", "", "", finished=(2,))
    assert [tray_holder(seen, mover, [0, 2, 3]) for mover in range(4)] == [0, 3, 3, 3]
    assert tray_holder(seen, 0, []) is None


@pytest.mark.parametrize(
    ("count", "width", "height", "rows"),
    [(4, 760, 200, [4]), (11, 600, 230, [6, 5]), (10, 300, 300, [4, 3, 3])],
)
def test_rows_are_even(count, width, height, rows):
    assert even_rows(count, width, height, 5 / 7) == rows
