"""What must hold in every game, under any options, with any number of players."""

from collections import Counter
from copy import copy
from dataclasses import asdict, astuple, fields
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.chance import Chance
from engine.computer import LEVELS, choose_move
from engine.match import IllegalMove, Match
from engine.records import dump, parse
from engine.saves import Save, read_save
from engine.seats import PERSON, seats_for
from games import GAMES
from tools.bench.reference import computer, play_out


class PickAPart:
    @staticmethod
    def cards(state):
        return Counter(
            card for row in (state.large, state.small, *state.won) for card in row if card
        )

    @staticmethod
    def rearranged(state, seat, luck):
        def mixed(cards, open_place):
            hidden = [place for place, card in enumerate(cards) if card and place != open_place]
            moved = dict(zip(hidden, luck.sample(hidden, len(hidden)), strict=True))
            return tuple(cards[moved.get(place, place)] for place in range(len(cards)))

        return state._replace(
            large=mixed(state.large, state.open_large), small=mixed(state.small, state.open_small)
        )


class MakeAMonster:
    @staticmethod
    def cards(state):
        built = [p.card for monster in state.monsters for p in monster if p and not p.copy]
        piles = (built, state.pile, state.discards, *state.hands)
        return Counter(card for pile in piles for card in pile)

    @staticmethod
    def rearranged(state, seat, luck):
        secret = [] if state.options.open_hands else set(range(len(state.hands))) - {seat}
        unseen = [*state.pile, *(card for other in secret for card in state.hands[other])]
        luck.shuffle(unseen)
        hands = tuple(
            tuple(unseen.pop() for _ in hand) if owner in secret else hand
            for owner, hand in enumerate(state.hands)
        )
        return state._replace(hands=hands, pile=tuple(unseen))


INSIDES = {"pick-a-part": PickAPart, "make-a-monster": MakeAMonster}
every_table = pytest.mark.parametrize(
    ("game", "players"),
    [pytest.param(g, n, id=f"{g.id}-{n}") for g in GAMES.values() for n in g.players],
)
seeds = st.integers(0, 2**32)


def sample(percent):
    """Each example is a whole game, so these tests take only a share of the run's usual number."""
    return settings(max_examples=settings().max_examples * percent // 100)


def any_options(game, players):
    """Read from the game's own declaration, so that a new option is covered at once."""

    def values(option):
        allowed = st.sampled_from(option.metadata.get("allowed", [False, True]))
        if isinstance(option.default, tuple):
            return st.tuples(*[allowed] * (len(option.default) or players))
        return st.just(option.default) if isinstance(option.default, str) else allowed

    return st.fixed_dictionaries({option.name: values(option) for option in fields(game.options)})


def positions(game, players, data):
    """One match, after each of its moves. Good moves among the random ones get it to the end."""
    seed = data.draw(seeds)
    match = Match(game, players, seed, data.draw(any_options(game, players)))
    luck = Random(seed)
    yield match
    while match.to_move is not None and len(match.moves) < 200:
        wise = luck.random() < 0.6
        match.play(choose_move(match, "hard") if wise else luck.choice(match.legal_moves()))
        yield match


def snapshot(match):
    seen = [list(match.events(seat)) for seat in range(match.players)]
    return match._state, list(match.moves), list(match.shuffles), seen


@every_table
@sample(percent=25)
@given(data=st.data())
def test_cards_are_conserved_and_there_are_distinct_moves_until_the_end(game, players, data):
    dealt = None
    for match in positions(game, players, data):
        cards, moves = INSIDES[game.id].cards(match._state), match.legal_moves()
        dealt = dealt or cards
        assert cards == dealt
        assert len(moves) == len(set(moves))
        assert bool(moves) == (match.to_move is not None)
        assert not (moves and match.winners)


@every_table
@sample(percent=10)
@given(data=st.data(), nonsense=st.text())
def test_an_illegal_move_changes_nothing(game, players, data, nonsense):
    for match in positions(game, players, data):
        before = snapshot(match)
        for move in {nonsense, "large -1", "draw ", *match.moves[-3:]} - {*match.legal_moves()}:
            with pytest.raises(IllegalMove):
                match.play(move)
        assert snapshot(match) == before


@every_table
@sample(percent=15)
@given(data=st.data())
def test_replay_reload_and_undo_all_give_the_same_game(game, players, data):
    *_, match = positions(game, players, data)
    pictures = ("nest",) * getattr(match.options, "pictures", 0)
    record = dump(Save(match, seats_for([PERSON] * players), pictures).record())
    assert snapshot(read_save(parse(record), GAMES).match) == snapshot(match)

    end, moves = snapshot(match), list(match.moves)
    count = data.draw(st.integers(0, len(moves) - 1))
    replay = Match(game, players, match.seed, asdict(match.options))
    for move in moves[:count]:
        replay.play(move)
    match.rewind(count)
    assert snapshot(match) == snapshot(replay)
    assert all(choose_move(match, level) == choose_move(replay, level) for level in LEVELS)
    for move in moves[count:]:
        match.play(move)
    assert snapshot(match) == end


@every_table
@sample(percent=10)
@given(data=st.data())
def test_unseen_cards_change_no_view_no_legal_move_and_no_computers_choice(game, players, data):
    luck = Random(data.draw(seeds))
    for match in positions(game, players, data):
        for seat in range(players):
            other = copy(match)
            other._state = INSIDES[game.id].rearranged(match._state, seat, luck)
            assert other.view(seat) == match.view(seat)
            if seat == match.to_move:
                assert other.legal_moves() == match.legal_moves()
                for level in LEVELS:
                    assert choose_move(other, level) == choose_move(match, level)


@every_table
@sample(percent=10)
@given(data=st.data())
def test_events_name_no_card_that_the_seat_could_not_see(game, players, data):
    cards = None
    told = [0] * players
    earlier = [""] * players
    for match in positions(game, players, data):
        cards = cards or list(map(str, INSIDES[game.id].cards(match._state)))
        for seat in range(players):
            shown = repr(match.view(seat))
            for event in match.events(seat)[told[seat] :]:
                every_field = repr(astuple(event))
                named = [card for card in cards if card in every_field]
                assert [card for card in named if card not in earlier[seat] + shown] == [], event
            told[seat], earlier[seat] = len(match.events(seat)), shown


@every_table
@sample(percent=10)
@given(data=st.data())
def test_unseen_cards_change_no_event_unless_the_move_shows_them(game, players, data):
    """This finds a secret in any form, such as a number or a flag, where no card is named."""

    def outcome(state, move, seat):
        state, events = game.play(state, move, Chance(0, ()))
        return game.view(state, seat), [astuple(event.seen_by(seat)) for event in events]

    luck = Random(data.draw(seeds))
    for match in positions(game, players, data):
        if match.to_move is None:
            break
        seat, move = luck.randrange(players), luck.choice(match.legal_moves())
        twin = INSIDES[game.id].rearranged(match._state, seat, luck)
        if move in game.legal_moves(twin):
            view, events = outcome(match._state, move, seat)
            twin_view, twin_events = outcome(twin, move, seat)
            assert view != twin_view or events == twin_events


@every_table
@sample(percent=25)
@given(data=st.data())
def test_any_mix_of_computers_finishes(game, players, data):
    levels = data.draw(st.tuples(*[st.sampled_from(LEVELS)] * players))
    options = data.draw(any_options(game, players))
    match = play_out(game, [computer(level) for level in levels], data.draw(seeds), options)
    assert match.winners or options["together"]
