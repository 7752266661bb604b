"""A link that the app writes starts the set-up that it was written from."""

from dataclasses import fields, replace
from urllib.parse import parse_qsl

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.computer import LEVELS
from engine.links import is_on_this_device, read_link, write_link
from engine.match import SEEDS
from engine.options import LONGEST_NAME
from engine.seats import PERSON, seats_for
from engine.setup import Setup
from games import GAMES


def values(option, players):
    if isinstance(option.default, bool):
        return st.booleans()
    if isinstance(option.default, str):
        return st.text(max_size=LONGEST_NAME)
    number = st.sampled_from(option.metadata["allowed"])
    if isinstance(option.default, tuple):
        return st.tuples(*[number] * (len(option.default) or players))
    return number


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@given(data=st.data(), seed=st.none() | st.integers(0, SEEDS[-1]))
def test_any_set_up_comes_back_whole(game, data, seed):
    count = data.draw(st.sampled_from(game.players))
    players = data.draw(st.tuples(*[st.sampled_from((PERSON, *LEVELS))] * count))
    options = {option.name: data.draw(values(option, count)) for option in fields(game.options)}
    setup = Setup.checked(game, seats_for(players), options)
    link = write_link(game, setup, seed)
    assert link.isascii() and " " not in link
    assert read_link(game, dict(parse_qsl(link[1:], keep_blank_values=True))) == (setup, seed)


def test_it_holds_no_name_and_no_default():
    game = GAMES["pick-a-part"]
    child, robot = seats_for([PERSON, "easy"])
    seats = (replace(child, name="Ada", child="child-1"), robot)
    setup = Setup.checked(game, seats, {"pictures": 4, "together": True})
    assert write_link(game, setup) == "#game=pick-a-part&seats=person,easy&pictures=4&together=1"


@pytest.mark.parametrize(
    ("address", "is_local"),
    [
        ("file:///games/piece-by-piece.html", True),
        ("content://downloads/piece-by-piece.html", True),
        ("http://localhost:8000/", True),
        ("http://127.0.0.1:8000/", True),
        ("http://[::1]:8000/", True),
        ("http://192.168.1.5:8000/", False),
        ("https://127.example.org/localhost", False),
    ],
)
def test_an_address_that_no_other_device_can_open_is_known(address, is_local):
    assert is_on_this_device(address) == is_local
