"""A test for each of P1 to P14 in docs/families/rules.md, and for each option."""

from statistics import mean

import pytest

from engine.match import IllegalMove, Match
from engine.options import BadSetup
from games import GAMES
from games.pick_a_part.events import ClaimedWrongly, Collected, Opened, Shuffled
from games.pick_a_part.state import Card, Score, score
from tools.bench.reference import no_memory, play_out

GAME = GAMES["pick-a-part"]


def table(players=2, pictures=3, **options):
    """Dealt in order: picture p lies at large place p, and its parts at 3p, 3p+1 and 3p+2."""
    in_order = [tuple(range(pictures)), tuple(range(3 * pictures))]
    return Match(GAME, players, 1, {"pictures": pictures, **options}, in_order)


def play(match, moves):
    """Returns the events of the last move."""
    return [match.play(move) for move in moves.split(", ")][-1]


def find_parts(match, picture):
    """Leaves the large card open after its last part."""
    turns = (f"large {picture}, small {3 * picture + part}" for part in range(3))
    return play(match, ", turn-back, ".join(turns))


def miss(match, picture):
    play(match, f"large {picture}, small 8, turn-back")


def shuffled(events):
    return [event.sizes for event in events if isinstance(event, Shuffled)]


def test_p1_cards_start_face_down_and_show_only_their_size():
    views = [Match(GAME, seed=seed).view(0) for seed in (1, 2)]
    assert views[0] == views[1]
    assert (views[0].large, views[0].small) == ((True,) * 6, (True,) * 18)


def test_p2_one_to_four_players_and_three_to_twelve_pictures():
    assert Match(GAME).options.pictures == 6
    assert len(set(Match(GAME, 4, options={"pictures": 12})._state.small)) == 36
    assert Match(GAME, 1, options={"pictures": 3}).to_move == 0
    for players, pictures in (0, 6), (5, 6), (2, 2), (2, 13):
        with pytest.raises(BadSetup):
            Match(GAME, players, options={"pictures": pictures})


def test_p3_a_large_card_then_a_small_one_and_everyone_sees_both():
    match = table()
    assert match.legal_moves() == ["large 0", "large 1", "large 2"]
    play(match, "large 0")
    assert match.legal_moves() == [*(f"small {place}" for place in range(9)), "collect"]
    play(match, "small 4")
    assert match.events(1)[:2] == [
        Opened(0, "large", 0, Card(0)),
        Opened(0, "small", 4, Card(1, 1)),
    ]
    assert (match.view(1).open_large.card, match.view(1).open_small.card) == (Card(0), Card(1, 1))


def test_p4_a_miss_goes_back_where_it_lay_and_play_passes():
    match = table()
    before = match._state
    play(match, "large 0, small 4")
    assert match.legal_moves() == ["turn-back"]
    play(match, "turn-back")
    assert match._state == before._replace(to_move=1)


def test_p5_a_match_is_kept_and_earns_another_go_from_any_large_card():
    match = table()
    play(match, "large 0, small 1, turn-back")
    assert match.view(1).won == ((Card(0, 1),), ())
    assert (match.to_move, match.legal_moves()) == (0, ["large 0", "large 1", "large 2"])


def test_p6_the_last_part_lets_the_player_collect_and_play_passes():
    match = table()
    find_parts(match, 0)
    play(match, "collect")
    assert Card(0) in match.view(0).won[0]
    assert match.to_move == 1


def test_p7_an_overlooked_large_card_can_still_be_collected_in_the_extra_go():
    match = table()
    find_parts(match, 0)
    play(match, "turn-back")
    assert (match.to_move, match.view(0).large[0]) == (0, True)
    play(match, "large 0, collect")
    assert Card(0) in match.view(0).won[0]


def test_p8_anyone_may_claim_a_large_card_that_was_left():
    match = table()
    find_parts(match, 0)
    play(match, "turn-back")
    miss(match, 1)
    play(match, "large 0, collect")
    assert (match.view(0).won[1], match.to_move) == ((Card(0),), 0)


@pytest.mark.parametrize("moves", ["large 0, collect", "large 0, small 0, collect"])
def test_p9_a_wrong_claim_turns_the_card_back_and_play_passes(moves):
    match = table()
    assert ClaimedWrongly(0) in play(match, moves)
    view = match.view(0)
    assert (view.to_move, view.open_large, view.large) == (1, None, (True,) * 3)


def test_p9_with_no_small_cards_left_claiming_is_the_only_move():
    match = table()
    for picture in range(3):
        find_parts(match, picture)
        play(match, "turn-back")
    play(match, "large 1")
    assert match.legal_moves() == ["collect"]


def test_p10_collecting_shuffles_the_large_cards_only():
    match = table()
    play(match, "large 0, small 0, turn-back")
    miss(match, 0)
    play(match, "large 0, small 1, turn-back, large 0, small 2")
    small = match._state.small
    assert shuffled(play(match, "collect")) == [("large",)]
    assert match._state.small == small


@pytest.mark.parametrize("moves", ["collect", "turn-back, large 0, collect"])
def test_p11_a_full_set_shuffles_both_sizes_even_when_collected_late(moves):
    match = table()
    find_parts(match, 0)
    assert shuffled(play(match, moves)) == [("large", "small")]


def test_p12_a_shuffle_keeps_to_the_occupied_places_of_each_size():
    match = table(pictures=12)
    find_parts(match, 1)
    before = match._state
    play(match, "collect")
    large, small = match._state.large, match._state.small
    assert [place for place, card in enumerate(large) if not card] == [1]
    assert [place for place, card in enumerate(small) if not card] == [3, 4, 5]
    assert set(small) == set(before.small) and small != before.small
    assert [card.picture for card in large if card] != [0, *range(2, 12)]
    assert len(match.view(1).won[0]) == 4


def cleared(pictures=3, **options):
    """The seats take one full set each in turn."""
    match = table(pictures=pictures, shuffles=False, **options)
    for picture in range(pictures):
        assert match.winners == []
        find_parts(match, picture)
        play(match, "collect")
    return match


def test_p13_the_game_ends_when_no_cards_remain():
    match = cleared()
    assert (match.to_move, match.legal_moves(), match.winners) == (None, [], [0])


def test_p14_the_highest_score_wins_and_a_tie_is_shared():
    won = (Card(0, 0), Card(0, 1), Card(0, 2), Card(0), Card(1, 0), Card(2))
    assert score(won, table().options) == Score(small=4, large=2, sets=1, total=10)
    assert score(won, table(points=[3, 0, 5]).options).total == 17
    assert cleared(pictures=4).winners == [0, 1]
    assert cleared(points=[0, 0, 0]).winners == [0, 1]


def test_auto_collect_takes_the_large_card_and_offers_no_claim():
    match = table(auto_collect=True)
    assert Collected(0, 0, Card(0), full_set=True) in find_parts(match, 0)
    play(match, "large 1")
    with pytest.raises(IllegalMove):
        match.play("collect")


def test_without_shuffles_cards_stay_where_they_were_dealt():
    match = cleared()
    assert (shuffled(match.events(0)), len(match.shuffles)) == ([], 2)


def test_display_options_change_nothing():
    plain, shown = cleared(), cleared(mixed=True, deck="farm")
    assert plain.events(0) == shown.events(0)


@pytest.mark.parametrize(("level", "count"), [(1, 3), (2, 2)])
def test_help_lights_a_few_cards_for_that_seat_and_one_matches(level, count):
    match = table(pictures=6, help=[level, 0])
    play(match, "large 0")
    glowing = match.view(0).glowing
    assert (len(glowing), sum(place < 3 for place in glowing)) == (count, 1)
    play(match, "small 8, turn-back, large 0")
    assert match.view(1).glowing == ()
    play(match, "small 8, turn-back, large 0")
    assert match.view(0).glowing == glowing
    assert len(match.shuffles) == 2


def test_together_all_win_by_clearing_the_table():
    assert cleared(together=True).winners == [0, 1]


def test_together_all_lose_when_the_turns_run_out():
    match = table(together=True)
    turns = match.view(0).turns_left
    play(match, "large 0, small 0, turn-back")
    assert match.view(0).turns_left == turns
    for _ in range(turns):
        miss(match, 0)
    assert (match.to_move, match.winners, match.view(0).turns_left) == (None, [], 0)


@pytest.mark.parametrize(("pictures", "expected", "margin"), [(4, 39, 1.5), (6, 85.5, 3.5)])
def test_a_player_with_no_memory_opens_the_known_number_of_cards(pictures, expected, margin):
    options = {"pictures": pictures, "auto_collect": True}
    games = (play_out(GAME, [no_memory], seed, options) for seed in range(400))
    opened = mean(sum(move.startswith("small") for move in match.moves) for match in games)
    assert opened == pytest.approx(expected, abs=margin)
