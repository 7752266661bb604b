"""The library's things in the playroom, and what lives in each backdrop."""

import tomllib

import pytest

from engine.seats import ANIMALS
from pictures.acts.puffs import PUFFS
from pictures.scenes import SCENES
from tools.files import ROOT
from toys.playroom.backdrops import SETTINGS, setting_of
from toys.playroom.room import Room
from toys.playroom.surprises import BUMP, EATEN, meet, meeting_of
from ui.audio.effects.recipes import RECIPES
from ui.motion.moves import MOVES

KINDS = {
    f"any-{kind}"
    for path in (ROOT / "img/things/library").glob("*.toml")
    for kind in tomllib.loads(path.read_text("utf-8"))
}


def itself(key):
    return key


@pytest.mark.parametrize("kind", sorted(KINDS))
def test_every_kind_of_thing_does_something_with_a_monster(kind):
    assert meeting_of(kind, "monster", itself).surprise is not BUMP


@pytest.mark.parametrize(
    ("guest", "host", "place"),
    [
        ("any-food", "any-animal", EATEN),
        ("any-hat", "pig", "head"),
        ("any-animal", "any-vehicle", "seat"),
        ("any-person", "bathtub", "seat"),
    ],
)
def test_food_is_eaten_hats_are_worn_and_vehicles_ridden(guest, host, place):
    room = Room()
    room.put(guest, 0.2 + 0.5j)
    room.put(host, 0.8 + 0.5j)
    assert meet(room, host, guest, itself).surprise.place == place
    assert room.guests_of(host) == ([] if place == EATEN else [guest])


def test_every_scene_has_one_setting_and_an_animal_that_can_answer():
    assert sorted(name for each in SETTINGS for name in each.animals) == sorted(SCENES)
    for setting, animal in map(setting_of, [*SCENES, "", "an own photo"]):
        assert {setting.sound, animal.sound} <= RECIPES.keys()
        assert (setting.puff in PUFFS, animal.move in MOVES, animal.face in ANIMALS) == (True,) * 3
