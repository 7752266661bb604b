"""The moves, and every scene's act, which need no browser."""

import json
from io import BytesIO

import pytest
from PIL import Image, ImageChops
from resvg_py import svg_to_bytes

from pictures.acts import puffs, timeline
from pictures.acts.general import general_script
from pictures.acts.script import Actor, Cue, Layer, Script, read_script
from pictures.scenes import SCENES
from tools import act_sheets, layers
from tools.art import SVG
from ui.audio.effects.recipes import RECIPES
from ui.motion.moves import MOVES
from ui.motion.poses import REST, Pose

PHOTO_PARTS = [("a", (0, 0, 1, 1)), ("b", (0.1, 0.5, 0.2, 0.4)), ("c", (0.9, 0, 0.1, 0.05))]


@pytest.fixture(scope="module")
def art():
    return layers.bundle()


@pytest.fixture(params=[*SCENES, "own picture"])
def script(request, art):
    if request.param in SCENES:
        return read_script(json.loads(art[f"acts/{request.param}"]))
    return general_script("photo", PHOTO_PARTS)


def is_at_rest(pose):
    return pose._replace(turn=(pose.turn + 180) % 360 - 180) == pytest.approx(REST, abs=1e-6)


def rendered(picture):
    return Image.open(BytesIO(bytes(svg_to_bytes(picture, width=200, skip_system_fonts=True))))


@pytest.mark.parametrize("name", MOVES)
def test_a_move_runs_forwards_and_ends_as_it_began(name):
    offsets = [frame["offset"] for frame in MOVES[name].keyframes()]
    assert offsets == sorted(set(offsets))
    assert (offsets[0], offsets[-1]) == (0, 1)
    assert is_at_rest(MOVES[name].pose(1))


def test_an_act_takes_about_three_seconds_and_every_part_has_a_short_move(script):
    assert 2.7 <= timeline.length(script.act) <= 3.4
    assert sum(bool(cue.sound) for cue in script.act) >= 3
    assert script.touches.keys() == {layer.part for layer in script.layers} - {""}
    assert all(cue.sound and 0 < cue.length < 1.5 for cue in script.touches.values())


def test_cues_name_only_what_exists(script, art):
    for cue in (*script.act, *script.touches.values()):
        assert set(cue.who) <= script.actors.keys()
        assert not cue.sound or cue.sound in RECIPES
        assert all(drawing in art for drawing, _track in puffs.puff_tracks(cue))
    pieces = {layer.piece for layer in script.layers} - {""}
    assert pieces <= {name for cue in script.act for name in cue.who}


def test_nothing_jumps_when_an_act_or_a_move_ends(script):
    for cues in (script.act, *([cue] for cue in script.touches.values())):
        for layer, track in timeline.tracks(script, cues).items():
            if script.hides(layer):
                assert timeline.opacity(track.samples[-1]) == pytest.approx(0), layer
            else:
                assert all(is_at_rest(step.pose) for step in track.samples[-1]), layer


@pytest.mark.parametrize("name", SCENES)
def test_the_layers_at_rest_look_like_the_card(name, art):
    """This fails if a layer marked `data-extra` sticks out from behind what should hide it."""
    script = read_script(json.loads(art[f"acts/{name}"]))
    stacked = f'<svg xmlns="{SVG}" viewBox="0 0 400 400">{act_sheets.frame(art, script, 0)}</svg>'
    card = rendered(art[f"scenes/{name}"])
    difference = ImageChops.difference(rendered(stacked).convert("RGB"), card.convert("RGB"))
    assert sum(difference.convert("L").histogram()[40:]) < 25


def test_a_rider_moves_on_top_of_its_carrier_whose_shadow_stays_on_the_ground():
    shadow, cart, rider = (
        Layer("a", "cart", is_shadow=True),
        Layer("b", "cart"),
        Layer("c", "rider"),
    )
    actors = {"cart": Actor(200 + 300j, 100 + 50j), "rider": Actor(200 + 250j, 50 + 50j)}
    cues = [Cue(0, ("rider",), to=Pose(turn=90)), Cue(0, ("cart", "rider"), to=Pose(x=30, y=-90))]
    tracks = timeline.tracks(Script(actors, [shadow, cart, rider], cues, {}), cues)
    ends = {layer: [step.pose for step in track.samples[-1]] for layer, track in tracks.items()}
    assert ends == {
        shadow: [Pose(x=30, opacity=0)],
        cart: [Pose(x=30, y=-90)],
        rider: [Pose(x=30, y=-90), Pose(turn=90)],
    }
