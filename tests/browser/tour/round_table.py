"""Both games round the table, turned to each edge, and cards with marks."""

from engine.computer import choose_move
from tablet import MONSTER, PICK, TURN

PRINTED = {"auto_collect": 0}


def _play_until(tablet, game, seat, at_least):
    while (match := tablet.saved(game).match).to_move != seat or len(match.moves) < at_least:
        tablet.make(choose_move(match, "medium"))
        tablet.until(TURN)


def _open_a_large_card(tablet):
    tablet.tap(".large[data-tap]")
    tablet.until(".small[data-tap]")


def stops(tablet):
    for people, seat, options in (
        (2, 1, {"auto_collect": 1}),
        (3, 1, {"labels": 1}),
        (4, 3, PRINTED),
    ):
        players = ",".join(["person"] * people)
        tablet.start(PICK, seats=players, pictures=6, round_table=1, **options)
        _play_until(tablet, PICK, seat, 30)
        _open_a_large_card(tablet)
        yield f"Pick-A-Part for {people}", ".round-table"
    tablet.start(PICK, seats="person,person,person,person", pictures=6, labels=1, **PRINTED)
    _play_until(tablet, PICK, 0, 30)
    _open_a_large_card(tablet)
    yield "a claim, with marks", ".place-label"
    for people, seat, options in (2, 1, {"open_hands": 1}), (3, 1, {}), (4, 3, {"challenge": 1}):
        players = ",".join(["person"] * people)
        tablet.start(MONSTER, seats=players, round_table=1, **options)
        _play_until(tablet, MONSTER, seat, 10)
        tablet.make("draw")
        if people == 3:
            tablet.tap("[data-tap=cover]")
        yield f"Make a Monster for {people}", TURN
    tablet.start(MONSTER, seats="person,person", challenge=1, open_hands=1)
    _play_until(tablet, MONSTER, 0, 24)
    yield "the Challenge for two", TURN
