"""A sound is asked for by name, so a slip would show only when a child reached that line."""

import ast

import pytest

from engine.seats import ROBOTS
from monsters.parts import ALL_COLOURS, WILD
from tools.files import ROOT, read
from ui.audio.effects.recipes import RECIPES

STAND_INS = {"", "voice"}
"""No sound, and the babble of whichever monster it is."""


def named_sounds(sources):
    """The text given to `sound.play`, or to any parameter or field called `sound`."""
    modules = {path: ast.parse(source) for path, source in sources.items()}
    places = dict(place for module in modules.values() for place in _sound_places(module))
    for path, module in modules.items():
        constants = {
            node.targets[0].id: node.value
            for node in module.body
            if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name)
        }
        for call in (node for node in ast.walk(module) if isinstance(node, ast.Call)):
            called = ast.unparse(call.func)
            place = 0 if called.endswith("sound.play") else places.get(called.split(".")[-1])
            given = [keyword.value for keyword in call.keywords if keyword.arg == "sound"]
            for value in given + ([] if place is None else call.args[place : place + 1]):
                yield from ((path, name) for name in _texts(value, constants))


def _sound_places(module):
    for node in ast.walk(module):
        if isinstance(node, ast.ClassDef):
            names = [each.target.id for each in node.body if isinstance(each, ast.AnnAssign)]
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            names = [each.arg for each in node.args.args if each.arg != "self"]
        else:
            continue
        if "sound" in names:
            yield node.name, names.index("sound")


def _texts(node, constants):
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp():
            choices = [node.body, node.orelse]
        case ast.BoolOp(values=choices) | ast.Dict(values=choices) | ast.Tuple(elts=choices):
            pass
        case ast.Subscript():
            choices = [node.value]
        case ast.Name(name) if name in constants:
            choices = [constants[name]]
        case _:
            choices = []
    return [text for choice in choices for text in _texts(choice, constants)]


def test_every_sound_that_the_code_names_exists():
    named = set(named_sounds(read("**/*.py", under=ROOT / "py")))
    assert {"flip", "match", "win"} <= {name for _path, name in named}
    assert not [(path, name) for path, name in named if name not in RECIPES.keys() | STAND_INS]


@pytest.mark.parametrize(
    "source",
    [
        "self.ui.sound.play('moo', 2)",
        "sound.play(chosen if kind == 'cow' else 'moo')",
        "CALLS = {'cow': 'moo'}\nsound.play(CALLS[animal])",
        "Cue(1, sound='moo')",
        "class Antic:\n  mood: str\n  sound: str\nAntic('glad', 'moo')",
    ],
)
def test_a_name_is_found_however_it_is_passed(source):
    assert list(named_sounds({"farm.py": source})) == [("farm.py", "moo")]


def test_every_monster_and_robot_has_a_babble_of_its_own():
    babbles = [RECIPES[f"babble-{who}"] for who in (*ALL_COLOURS, WILD, *ROBOTS)]
    voices = {(tone.wave, round(tone.hertz[0])) for each in babbles for tone in each.takes[0]}
    assert len(voices) == len(babbles)
