"""A test for each of M1 to M13 in docs/families/rules.md, and for each option."""

from collections import Counter
from statistics import mean, stdev

import pytest

from engine.chance import Chance
from engine.match import Match
from games import GAMES
from games.make_a_monster import rules
from games.make_a_monster.cards import DECK, TAKES
from games.make_a_monster.events import Drew, Reshuffled
from games.make_a_monster.state import Options, State
from monsters.parts import COLOURS, PARTS, SLOTS, Piece, parts_in, piece_at
from tools.bench.reference import plain_player, play_out, turns_taken

GAME = GAMES["make-a-monster"]
IDLE = "take-right-leg"
"""Pads hands and piles. It can only be discarded while nobody has a right leg."""
ALL_BUT_HEAD = "blue-body blue-left-arm blue-right-arm blue-left-leg blue-right-leg"


def monster(parts):
    by_slot = {PARTS[card][1]: Piece(card) for card in parts.split()}
    return tuple(by_slot.get(slot) for slot in SLOTS)


class Table:
    """Seat 0 has just drawn. `monsters` has each seat's parts; `pile` starts with its top card."""

    def __init__(self, hand, monsters=("", ""), pile="", **options):
        self.state = State(
            Options(**options),
            hands=((*hand.split(), *[IDLE] * 4)[:4], *[(IDLE,) * 3] * (len(monsters) - 1)),
            monsters=tuple(map(monster, monsters)),
            pile=(*[IDLE] * 9, *reversed(pile.split())),
            discards=(IDLE,),
            turns_left=9 if options.get("together") else None,
        )

    def change(self, **fields):
        self.state = self.state._replace(**fields)

    def moves(self):
        return set(rules.legal_moves(self.state)) - {f"discard {IDLE}"}

    def play(self, *moves):
        for move in moves:
            assert move in rules.legal_moves(self.state)
            self.state, events = rules.play(self.state, move, Chance(1))
        return events

    def at(self, seat, slot):
        return piece_at(self.state.monsters[seat], slot)


def test_m1_six_slots_and_left_is_not_right():
    assert len(set(SLOTS)) == 6
    table = Table("pink-left-arm pink-right-arm", ("blue-left-arm", ""))
    assert table.moves() == {"place pink-right-arm"}


def test_m2_the_deck():
    parts = parts_in(COLOURS)
    assert (len(DECK), len(parts), len(TAKES)) == (54, 30, 6)
    assert Counter(DECK) == dict.fromkeys(parts, 1) | dict.fromkeys(TAKES, 3) | {
        "scientist": 4,
        "wild": 2,
    }


def test_m3_three_secret_cards_each_and_one_turned_up_to_no_effect():
    for seed in range(30):
        view = Match(GAME, 4, seed).view(1)
        assert len(view.hand) == 3
        assert view.hands[0] == view.hands[2] == view.hands[3] == (None,) * 3
        assert (view.pile, len(view.discards), view.to_move) == (41, 1, 0)
        assert view.monsters == (monster(""),) * 4


def test_m4_seat_0_starts_and_play_passes_round_the_table():
    match = Match(GAME, 3, seed=1)
    order = []
    while len(order) < 7:
        if match.legal_moves() == ["draw"]:
            order.append(match.to_move)
        match.play(match.legal_moves()[0])
    assert order == [0, 1, 2, 0, 1, 2, 0]


def test_m5_draw_one_play_one_and_end_with_three():
    table = Table("blue-head", pile="pink-body")
    table.play("place blue-head")
    assert table.moves() == {"draw"}
    table.play("draw")
    assert table.moves() == {"place pink-body"}
    table.play("place pink-body")
    assert [len(hand) for hand in table.state.hands] == [3, 3]


def test_m6_a_needed_part_must_be_played_but_for_a_scientist():
    table = Table("blue-body take-head wild scientist", ("", "pink-head"))
    assert rules.legal_moves(table.state) == ["place blue-body", "scientist"]
    table = Table("blue-body take-head wild scientist", ("pink-body", "pink-head"))
    assert {"take head from 1", "wild head", "scientist", "discard blue-body"} < table.moves()
    assert "place blue-body" not in table.moves()


def test_m7_a_take_moves_a_part_from_the_chosen_victim_to_an_empty_slot():
    table = Table("take-head take-body", ("blue-body", "pink-head pink-body", "", "green-head"))
    takes = {move for move in table.moves() if move.startswith("take")}
    assert takes == {"take head from 1", "take head from 3"}
    table.play("take head from 3")
    assert (table.at(0, "head"), table.at(3, "head")) == (Piece("green-head"), None)
    assert table.state.discards[-1] == "take-head"


def test_m8_a_wild_fills_a_chosen_slot_and_is_stolen_as_that_part():
    table = Table("wild", pile="take-left-arm")
    table.play("wild left-arm", "draw", "take left-arm from 0")
    assert (table.at(0, "left-arm"), table.at(1, "left-arm")) == (None, Piece("wild"))


def test_m9_a_scientist_draws_two_and_the_player_plays_down_to_three():
    table = Table("scientist", pile="blue-head scientist blue-body wild")
    table.play("scientist")
    assert table.moves() == {"place blue-head", "scientist"}
    table.play("scientist", "place blue-head", "place blue-body")
    assert table.state.to_move == 0
    table.play("wild left-arm")
    assert (table.state.to_move, len(table.state.hands[0])) == (1, 3)


def test_m10_an_empty_pile_is_remade_from_all_discards_but_the_top_one():
    table = Table("scientist")
    table.change(pile=("wild",), discards=("blue-head", "pink-head"))
    assert Reshuffled() in table.play("scientist")
    assert table.state.discards == ("scientist",)
    assert {*table.state.pile, table.state.hands[0][-1]} == {"blue-head", "pink-head"}


def test_m10_with_nothing_to_shuffle_the_draw_is_skipped():
    table = Table("scientist")
    table.change(pile=(), discards=())
    assert not any(isinstance(event, Drew) for event in table.play("scientist"))
    assert table.state.to_move == 1


def test_m11_six_parts_of_any_mix_win_at_once():
    table = Table("scientist", (ALL_BUT_HEAD, ""), pile="pink-head")
    table.play("scientist", "place pink-head")
    assert (table.state.to_move, table.state.winners) == (None, (0,))


@pytest.mark.parametrize(
    ("card", "move", "winners"),
    [
        ("pink-head", "place pink-head", ()),
        ("blue-head", "place blue-head", (0,)),
        ("wild", "wild head", (0,)),
    ],
)
def test_m12_the_challenge_needs_one_colour_and_a_wild_matches_any(card, move, winners):
    table = Table(card, (ALL_BUT_HEAD, ""), challenge=True)
    table.play(move)
    assert table.state.winners == winners


@pytest.mark.parametrize("move", ["place blue-head", "wild head", "take head from 1"])
def test_m13_in_the_challenge_a_filled_slot_may_be_replaced(move):
    table = Table("blue-head wild take-head", ("pink-head", "green-head"), challenge=True)
    assert "discard blue-head" in table.moves()
    table.play(move)
    assert table.state.discards[-1] == "pink-head"
    assert table.at(0, "head") not in (None, Piece("pink-head"))


def test_m13_a_replaced_wild_is_discarded_blank():
    table = Table("scientist wild", pile="wild", challenge=True)
    table.play("scientist", "wild head", "wild head")
    assert table.state.discards[-1] == "wild"


def test_free_choice_lifts_the_duty_to_play_a_part():
    table = Table("blue-body take-head", ("", "pink-head"), free_choice=True)
    assert {"place blue-body", "take head from 1", "discard blue-body"} < table.moves()


def test_open_hands_show_every_card_and_every_draw():
    match = Match(GAME, seed=1, options={"open_hands": True})
    drawn = match.play("draw")
    assert match.view(1).hands[0] == match.view(0).hand
    assert match.events(1) == drawn


def test_copy_takes_leave_the_victim_whole_and_the_twin_is_no_card():
    table = Table("scientist take-head wild", ("", "pink-head"), copy_takes=True, challenge=True)
    table.play("scientist", "take head from 1")
    assert table.at(0, "head") == Piece("pink-head", copy=True)
    assert table.at(1, "head") == Piece("pink-head")
    table.play("wild head")
    assert "pink-head" not in table.state.discards


def test_play_on_lets_the_others_finish_and_the_first_still_wins():
    table = Table("blue-head", (ALL_BUT_HEAD,) * 2, pile="take-head pink-head", play_on=True)
    table.play("place blue-head", "draw")
    assert (table.state.hands[0], table.moves()) == ((), {"discard take-head"})
    table.play("discard take-head", "draw", "place pink-head")
    assert (table.state.finished, table.state.winners) == ((0, 1), (0,))


@pytest.mark.parametrize(("challenge", "parts"), [(False, [0, 2, 3]), (True, [0, 3, 4])])
def test_help_is_a_head_start_in_one_colour(challenge, parts):
    view = Match(GAME, 3, 1, {"help": [0, 1, 2], "challenge": challenge}).view(0)
    colours = [[piece.colour for piece in monster if piece] for monster in view.monsters]
    assert [len(each) for each in colours] == parts
    assert [len(set(each)) for each in colours] == [0, 1, 1]


def test_together_a_take_gives_a_friend_a_twin_and_all_must_finish():
    table = Table("scientist blue-head take-head", (ALL_BUT_HEAD,) * 2, together=True)
    table.play("scientist", "place blue-head")
    assert table.state.to_move == 0
    assert table.moves() == {"give head to 1", "discard take-head"}
    table.play("give head to 1")
    assert table.at(0, "head") == Piece("blue-head")
    assert table.state.winners == (0, 1)


def test_together_all_lose_when_the_turns_run_out():
    table = Table("", together=True)
    table.change(turns_left=2)
    table.play(f"discard {IDLE}", "draw", f"discard {IDLE}")
    assert (table.state.to_move, table.state.winners, table.state.turns_left) == (None, (), 0)


def test_two_plain_players_take_the_known_number_of_turns():
    turns = [turns_taken(play_out(GAME, [plain_player] * 2, seed, {})) for seed in range(2000)]
    assert mean(turns) == pytest.approx(16.17, abs=0.3)
    assert stdev(turns) == pytest.approx(4.9, abs=0.3)
