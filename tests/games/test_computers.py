"""How the computer players behave. Their win rates in full are in the benchmark."""

from statistics import mean, median

import pytest

from engine.computer import LEVELS, choose_move
from engine.match import Match
from games import GAMES
from games.pick_a_part.events import ClaimedWrongly, Matched, Missed, Opened, Shuffled
from games.pick_a_part.memory import parts_left, recall
from tools.bench.reference import colour_builder, computer, play_out, share_of_win, turns_taken

PICK, MONSTER = GAMES["pick-a-part"], GAMES["make-a-monster"]


def after(moves, **options):
    """Dealt in order: picture p lies at large place p, and its parts at 3p, 3p+1 and 3p+2."""
    match = Match(PICK, 2, 1, {"pictures": 4, **options}, [tuple(range(4)), tuple(range(12))])
    for move in moves.split(", "):
        match.play(move)
    return match


def memory(match, span=None):
    return recall(match.view(0), match.events(0), span)


TWO_MISSES = "large 1, small 6, turn-back, large 3, small 4, turn-back"
TWO_PARTS = "large 0, small 0, turn-back, large 0, small 1, turn-back"


def test_a_short_memory_keeps_the_latest_cards():
    match = after(TWO_MISSES)
    assert memory(match) == ({1: 1, 3: 3}, {6: 2, 4: 1})
    assert memory(match, span=2) == ({3: 3}, {4: 1})
    assert choose_move(match, "hard") == "large 1"


def test_memory_goes_back_with_undo():
    match = after(TWO_MISSES)
    match.rewind(3)
    assert memory(match) == ({1: 1}, {6: 2})


def test_a_shuffle_wipes_the_memory_of_its_own_size_only():
    shared_set = after(f"{TWO_PARTS}, large 1, small 6, turn-back, large 0, small 2, collect")
    assert memory(shared_set) == ({}, {6: 2})
    full_set = after(f"{TWO_MISSES}, {TWO_PARTS}, large 0, small 2, collect")
    assert memory(full_set) == ({}, {})


def test_recalling_stops_at_what_it_needs():
    match = after(TWO_MISSES)
    read = []

    class History(list):
        def __reversed__(self):
            for event in super().__reversed__():
                read.append(event)
                yield event

    recall(match.view(0), History(match.events(0) * 1000), span=2)
    recall(match.view(0), History([*match.events(0) * 1000, Shuffled(("large", "small"))]))
    assert len(read) < 10


def test_hard_takes_its_sure_matches_before_it_collects():
    match = after(f"{TWO_MISSES}, {TWO_PARTS}, large 0, small 2")
    plan = []
    while match.to_move == 0:
        plan.append(choose_move(match, "hard"))
        match.play(plan[-1])
    assert {"small 4", "small 6"} < set(plan)  # It never saw large 2, but has seen all the others.
    assert plan[-2:] == ["large 0", "collect"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_computer_given_help_picks_a_glowing_card(level):
    match = after("large 2", help=[2, 0])
    assert int(choose_move(match, level).split()[1]) in match.view(0).glowing


def overlooked(level, **options):
    """How many finished large cards the level turns back, in 20 games."""
    count = 0

    def watched(match, seat, _luck):
        nonlocal count
        view, move = match.view(seat), choose_move(match, level)
        count += move == "turn-back" and not parts_left(view)[view.open_large.card.picture]
        return move

    for seed in range(20):
        play_out(PICK, [watched] * 2, seed, {"pictures": 3, **options})
    return count


def test_easy_sometimes_overlooks_a_large_card_but_not_in_a_team():
    assert 3 < overlooked("easy") < 30
    assert overlooked("easy", together=True) == overlooked("medium") == 0


@pytest.mark.parametrize("seed", range(5))
def test_hard_never_misses_on_purpose(seed):
    seen = set()
    for event in play_out(PICK, [computer("hard")] * 2, seed, {"shuffles": False}).events(0):
        assert not isinstance(event, ClaimedWrongly)
        if isinstance(event, Opened):
            last, is_new = event, event.card not in seen
            seen.add(event.card)
        elif isinstance(event, Missed):
            assert is_new, last
        elif isinstance(event, Matched):
            seen.remove(event.card)


@pytest.mark.parametrize(
    ("game", "options", "games"), [(PICK, {}, 60), (MONSTER, {"free_choice": True}, 200)]
)
@pytest.mark.parametrize(("upper", "lower"), [("medium", "easy"), ("hard", "medium")])
def test_each_level_beats_the_one_below(game, options, games, upper, lower):
    shares = []
    for seed in range(games):
        seat = seed % 2
        players = [computer(upper if each == seat else lower) for each in range(2)]
        shares.append(share_of_win(play_out(game, players, seed, options), seat))
    assert mean(shares) > 0.55


@pytest.mark.parametrize("level", LEVELS)
def test_a_challenge_between_computers_does_not_drag_on(level):
    games = (play_out(MONSTER, [computer(level)] * 3, n, {"challenge": True}) for n in range(15))
    assert median(map(turns_taken, games)) < 100


@pytest.mark.parametrize("level", LEVELS)
def test_together_computers_give_parts_and_mostly_win(level):
    options = {"together": True, "challenge": True}
    team = [computer(level), colour_builder, computer(level)]
    games = [play_out(MONSTER, team, seed, options) for seed in range(10)]
    assert all(any(move.startswith("give") for move in match.moves) for match in games)
    assert sum(bool(match.winners) for match in games) >= 7
