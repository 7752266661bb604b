"""Saved games with the cards stacked, for tests that need one exact position."""

from random import Random

from engine.match import Match
from engine.saves import Save
from engine.seats import seats_for
from games import GAMES
from games.make_a_monster.cards import DECK
from monsters.parts import SLOTS
from pictures.scenes import SCENES
from tablet import MONSTER, PICK


def _save(game, seats, shuffles, moves, pace, options):
    seats = seats_for(seats.split(","))
    match = Match(GAMES[game], len(seats), 7, options, shuffles)
    for move in moves:
        match.play(move)
    return Save(match, seats, tuple(SCENES)[: options.get("pictures", 0)], True, pace)


def pictures(*moves, seats="person,person", pace="", count=3, order=None, **options):
    """Unless `order` says otherwise, `large 0` is the nest and `small 0` to `2` are its parts."""
    order = order or [tuple(range(count)), tuple(range(3 * count))]
    return _save(PICK, seats, order, moves, pace, {"pictures": count, **options})


def monsters(cards, *moves, seats="person,person", pace="", **options):
    """`cards` come first: three for each seat, one for the discards, then those to be drawn."""
    return _save(MONSTER, seats, [_stacked(cards.split())], moves, pace, options)


def _stacked(cards):
    rest, top = list(range(len(DECK))), []
    for card in cards:
        top.append(next(place for place in rest if DECK[place] == card))
        rest.remove(top[-1])
    # The blue parts stay at the bottom and in order, for the first player's head start.
    blue = [place for place in rest if DECK[place].startswith("blue")]
    others = [place for place in rest if place not in blue]
    return (*blue, *Random(0).sample(others, len(others)), *reversed(top))


def short_race(seats="person,person", **options):
    """The first player has a head start, and wins in three turns, or with free choice two."""
    hands = ["green-right-arm green-left-leg wild", "pink-head pink-body take-head"]
    hands += ["orange-head orange-body take-body"]
    count = len(seats.split(","))
    draws = " ".join(f"{colour}-{slot}" for colour in ("purple", "green") for slot in SLOTS[:3])
    draws += " take-head take-head take-body"
    cards = f"{' '.join(hands[:count])} {draws}"
    return monsters(cards, seats=seats, help=(2, 0, 0)[:count], **options)


def hand_of(size):
    """Four players, of whom the third holds 4 to 11 cards after a chain of Scientists."""
    others = [card for card in DECK if card != "scientist"]
    cards = [*others[:6], *["scientist"] * 3, *others[6:44], "scientist"]
    # The second shuffle keeps its order, which brings the first three Scientists straight back.
    options = {"free_choice": True, "open_hands": True}
    shuffles = [_stacked(cards), tuple(range(38))]
    save = _save(MONSTER, "person,person,person,person", shuffles, (), "instant", options)
    match = save.match
    for _turn in range(34):
        seat = match.to_move
        match.play("draw")
        match.play(f"discard {match.view(seat).hand[-1]}")
    for move in ["draw"] + ["scientist"] * (size - 4):
        match.play(move)
    assert len(match.view(2).hand) == size
    return save


def with_widest_choices():
    """The last of four players holds a Wild with six slots open and a Take with three victims."""
    colours = ("blue", "pink", "green")
    hands = " ".join(f"{colour}-head {colour}-body {colour}-left-arm" for colour in colours)
    moves = [move for colour in colours for move in ("draw", f"place {colour}-head")]
    options = {"seats": "person,person,person,person", "free_choice": True, "open_hands": True}
    return monsters(f"{hands} wild take-head scientist", *moves, "draw", **options)
