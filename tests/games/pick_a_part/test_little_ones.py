"""Pick-A-Part's gentle options, the ladder of levels, and the guide's advice."""

from statistics import fmean

import pytest

from engine.computer import choose_move
from engine.match import Match
from engine.options import allowed
from engine.saves import Save
from engine.seats import PERSON, seats_for
from engine.setup import Setup
from games.pick_a_part import GAME, advice, levels
from games.pick_a_part.state import Options
from tools.bench import growing
from tools.bench.reference import glow_guesser, perfect_memory, play_out, random_player, two_cards

MISS = "large 0, small 8, turn-back"
FIRST_SET = "large 0, small 0, turn-back, large 0, small 1, turn-back, large 0, small 2"


def table(players=1, **options):
    """Dealt in order: picture p lies at large place p, and its parts at 3p, 3p+1 and 3p+2."""
    return Match(GAME, players, 1, {"pictures": 3, **options}, [(0, 1, 2), tuple(range(9))])


def play(match, moves):
    for move in moves.split(", "):
        match.play(move)
    return match.view(0)


def glows_after_misses(match):
    glows = []
    for _miss in range(5):
        glows.append(set(play(match, "large 0").glowing))
        play(match, "small 8, turn-back")
    return glows


@pytest.mark.parametrize(
    ("help_level", "counts"), [(0, [0, 0, 3, 1, 1]), (1, [3, 3, 2, 1, 1]), (2, [2, 2, 1, 1, 1])]
)
def test_misses_in_a_row_narrow_the_glow_to_the_right_card(help_level, counts):
    glows = glows_after_misses(table(narrow_glow=True, help=[help_level]))
    assert [len(glow) for glow in glows] == counts
    assert all(glows[-1] <= glow for glow in glows if glow)
    assert glows[-1] < {0, 1, 2}


def test_without_the_option_the_glow_stays_as_it_is():
    assert [len(glow) for glow in glows_after_misses(table(help=[2]))] == [2] * 5
    assert not any(glows_after_misses(table()))


def test_misses_are_each_players_own_and_a_match_ends_them():
    match = table(2, narrow_glow=True, help=[2, 2])
    play(match, f"{MISS}, large 1, small 3, turn-back, {MISS}, {MISS}")
    assert len(play(match, "large 0").glowing) == 2
    assert len(play(match, "small 8, turn-back, large 0").glowing) == 1
    assert len(play(match, "small 0, turn-back, large 0").glowing) == 2


@pytest.mark.parametrize(("shown", "found"), [(True, (1,)), (False, ())])
def test_an_open_large_card_shows_the_parts_that_anyone_has_found(shown, found):
    match = table(2, show_found=shown)
    assert play(match, f"large 1, small 4, turn-back, {MISS}").found == ()
    assert play(match, "large 1").found == found


def seated(*players, level=1):
    return levels.at_level(Setup.checked(GAME, seats_for(players), {}), level)


def after_game(setup, *players):
    match = play_out(GAME, players, 3, setup.options)
    return levels.next_setup(setup, Save(match, setup.seats))


def hopeless(match, seat, luck):
    """Shuns the glow, which no child does for long."""
    glowing = [f"small {place}" for place in match.view(seat).glowing]
    moves = match.legal_moves()
    return luck.choice([move for move in moves if move not in glowing] or moves)


def test_the_first_level_is_three_pictures_unshuffled_with_lots_of_help_for_people():
    options = seated("easy", PERSON, PERSON).options
    assert (options["pictures"], options["shuffles"], options["help"]) == (3, False, (0, 2, 2))
    assert list(levels.LEVELS) == list(allowed(Options, "level"))


@pytest.mark.parametrize(
    ("level", "players", "following"),
    [
        (2, (perfect_memory, hopeless), 3),
        (3, (hopeless, perfect_memory), 2),
        (1, (hopeless, perfect_memory), 1),
        (6, (perfect_memory, hopeless), 6),
        (2, (perfect_memory,), 3),
        (6, (glow_guesser,), 5),
    ],
)
def test_a_game_moves_the_level_by_how_it_went(level, players, following):
    seats = [PERSON, "easy"][: len(players)]
    assert after_game(seated(*seats, level=level), *players) == seated(*seats, level=following)


@pytest.mark.parametrize(
    "choice", [{"keep_level": True}, {"pictures": 5}, {"help": (1, 0)}, {"narrow_glow": False}]
)
def test_what_a_grown_up_has_chosen_stays(choice):
    setup = seated(PERSON, "easy", level=2).with_options(**choice)
    assert after_game(setup, perfect_memory, hopeless) == setup


def test_a_parent_who_turned_their_own_help_off_keeps_it_off():
    setup = seated(PERSON, PERSON, level=2).with_options(help=(2, 0))
    assert after_game(setup, perfect_memory, hopeless).options["help"] == (1, 0)


@pytest.mark.parametrize("level", levels.LEVELS)
def test_a_child_who_follows_the_glow_never_misses_four_times_running(level):
    games = (growing.game_of(glow_guesser, growing.setup_at(level), seed) for seed in range(10))
    assert max(map(growing.most_misses_running, games)) <= 3


def test_a_guessing_child_wins_about_half_of_first_games():
    games = (growing.game_of(glow_guesser, growing.setup_at(1), seed) for seed in range(300))
    assert 0.45 <= fmean(0 in match.winners for match in games) <= 0.65


def test_a_child_who_remembers_climbs_and_goes_on_winning():
    games = list(growing.career(two_cards, range(100)))
    assert growing.usual_level(games) > 1
    assert 0.5 <= fmean(match.winners == [0] for match in games) <= 0.75


def test_advice_claims_exactly_when_it_is_right_and_keeps_to_the_glow():
    def advised(match, seat, luck):
        view, moves = match.view(seat), match.legal_moves()
        move = advice.for_a_child(view, moves, choose_move(match, "hard"))
        assert (move == "collect") == ("collect" in moves and advice.is_claim_right(view))
        assert move in moves
        if view.glowing:
            assert int(move.split()[1]) in view.glowing
        return random_player(match, seat, luck)

    for seed in range(5):
        play_out(GAME, [advised] * 2, seed, {"pictures": 3, "help": [2, 0]})
    assert advice.is_claim_right(play(table(), FIRST_SET))
