"""The scripts of How to play must be legal, and true to the game at hand, under any options."""

from dataclasses import fields
from importlib import import_module
from itertools import product

import pytest

from engine.demonstration import BEAT_THE_SUN
from engine.seats import seats_for
from engine.setup import Setup
from games import GAMES


def played(name, seats=("easy", "person"), **options):
    module = import_module(f"games.{name.replace('-', '_')}.demonstration")
    save, steps = module.demonstration(Setup.checked(GAMES[name], seats_for(seats), options))
    for step in steps:
        if step.move:
            save.match.play(step.move)
    return save, [step.says for step in steps if step.says]


def every_switch(name):
    switches = [each.name for each in fields(GAMES[name].options) if type(each.default) is bool]
    for values in product((False, True), repeat=len(switches)):
        yield dict(zip(switches, values, strict=True))


@pytest.mark.parametrize("level", range(3))
def test_pick_a_part_shows_a_whole_set_and_only_what_the_game_has(level):
    for options in every_switch("pick-a-part"):
        save, said = played("pick-a-part", help=(0, level), **options)
        assert [len(won) for won in save.match.view(0).won] == [4, 0]
        assert ("collect" in save.match.moves) != options["auto_collect"]
        assert ("Try a glowing card." in said) == bool(level)
        assert (BEAT_THE_SUN in said) == options["together"]


def test_make_a_monster_finishes_the_monster_that_the_game_asks_for():
    for options in every_switch("make-a-monster"):
        save, said = played("make-a-monster", **options)
        view = save.match.view(0)
        colours = {piece.colour for piece in view.monsters[0]} - {"wild"}
        assert view.finished == (0,)
        assert (len(colours) == 1) == options["challenge"] == ("one colour" in said[0])
        assert any(move.startswith("give") for move in save.match.moves) == options["together"]


@pytest.mark.parametrize("name", GAMES)
def test_the_child_plays_even_if_only_robots_are_seated(name):
    save, _said = played(name, seats=("easy", "hard"))
    assert [seat.is_person for seat in save.seats] == [True, False]
