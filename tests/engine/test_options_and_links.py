"""A set-up that cannot start a game says why."""

from urllib.parse import parse_qsl

import pytest

from engine.links import read_link
from engine.match import Match
from engine.options import BadSetup
from games import GAMES

PICK, MONSTER = GAMES["pick-a-part"], GAMES["make-a-monster"]


def read(game, link):
    return read_link(game, dict(parse_qsl(link, keep_blank_values=True)))


def test_the_defaults_are_the_printed_rules():
    pick, monster = Match(PICK).options, Match(MONSTER).options
    assert (pick.auto_collect, pick.shuffles, pick.together) == (False, True, False)
    assert set(vars(monster).values()) == {False, (0, 0)}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"challenge": True}, "no option called “challenge”"),
        ({"pictures": 13}, "“pictures” must be a whole number from 3 to 12, not “13”"),
        ({"pictures": 4.0}, "“pictures”.*not “4.0”"),
        ({"pictures": True}, "“pictures”.*not “True”"),
        ({"shuffles": "no"}, "“shuffles” must be 0 or 1, not “no”"),
        ({"points": [1, 2]}, "“points” must be a list of 3, each 0 to 9, not “1,2”"),
        ({"points": None}, "“points”.*not “None”"),
        ({"help": [0, 3]}, "“help” must be a list of 2, each 0 to 2"),
        ({"deck": "x" * 101}, "“deck” must be a short name"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(BadSetup, match=cause):
        Match(PICK, options=options)


def test_a_link_gives_seats_options_and_seed():
    link = "game=pick-a-part&seats=person,easy&pictures=4&auto_collect=1&seed=7&pace=instant"
    setup, seed = read(PICK, f"{link}&points=1,3,0&help=2,0&shuffles=off")
    assert ([seat.player for seat in setup.seats], seed) == (["person", "easy"], 7)
    asked = {"pictures": 4, "auto_collect": True, "points": (1, 3, 0), "help": (2, 0)}
    assert setup.options == vars(Match(PICK).options) | asked | {"shuffles": False}


def test_a_bare_link_seats_two_people_under_the_printed_rules():
    setup, seed = read(MONSTER, "game=make-a-monster")
    assert [seat.is_person for seat in setup.seats] == [True, True]
    assert (setup.options, seed) == (vars(Match(MONSTER).options), None)


@pytest.mark.parametrize(
    ("game", "link", "cause"),
    [
        (PICK, "seats=" + ",".join(["person"] * 9), "for 1 to 4 players, not 9"),
        (MONSTER, "seats=person", "for 2 to 4 players, not 1"),
        (PICK, "seats=person,wizard", "“seats” cannot be “wizard”"),
        (PICK, "pictures=abc", "“pictures”.*from 3 to 12, not “abc”"),
        (PICK, "pictures=", "“pictures”.*not “”"),
        (PICK, "points=1,x,2", "“points”.*not “1,x,2”"),
        (MONSTER, "challenge=2", "“challenge” must be 0 or 1"),
        (MONSTER, "pictures=4", "no option called “pictures”"),
        (MONSTER, "seed=-1", "“seed”.*not “-1”"),
        (MONSTER, "seed=" + "9" * 5000, "“seed” must be a whole number"),
    ],
    ids=lambda value: getattr(value, "id", str(value)[:24]),
)
def test_a_bad_link_is_named(game, link, cause):
    with pytest.raises(BadSetup, match=cause):
        read(game, link)
