"""The gallery's stored format, names and drawings, which need no browser."""

import io
import json

import pytest
from PIL import Image
from resvg_py import svg_to_bytes

from engine.computer import choose_move
from engine.match import Match
from engine.records import Unreadable, dump, parse
from engine.saves import Save
from engine.seats import LONGEST_NAME, seats_for
from games.make_a_monster import GAME
from games.make_a_monster.prizes import id_of, parts_of
from monsters.album import LONGEST_ID, Album, Kept, id_for, read_album
from monsters.names import all_names, is_silly, name_line, silly_name
from monsters.parts import ALL_COLOURS, SLOTS, WILD
from tests.samples import SAMPLES
from tools import art
from toys.workshop import drawing
from toys.workshop.hanging import hang

SAMPLE = (SAMPLES / "gallery-v1.json").read_text("utf-8")
BLUE = ("blue",) * 6


def album_of(*ids, deleted=()):
    return Album({each: Kept(each, BLUE, f"Name {each}") for each in ids}, set(deleted))


def to_the_end(save):
    while save.match.to_move is not None:
        save.match.play(choose_move(save.match, "hard"))
    return save


def test_a_version_1_gallery_opens_whole():
    album = read_album(parse(SAMPLE))
    first, second = album.monsters.values()
    assert [piece.card for piece in first.monster[:3]] == ["blue-head", "green-body", "wild"]
    assert second.name == "Señor <b>Zoë</b> 👾"
    assert json.loads(dump(album.record())) == json.loads(SAMPLE) | {"version": 2}


@pytest.mark.parametrize(
    ("entry", "value"),
    [
        ("parts", ["blue"] * 5),
        ("parts", [*BLUE[:5], "../cards"]),
        ("parts", [[]] * 6),
        ("name", " "),
        ("name", "x" * (LONGEST_NAME + 1)),
        ("name", "\ud83d"),
        ("id", None),
    ],
)
def test_a_damaged_monster_is_refused_by_its_entry(entry, value):
    record = parse(SAMPLE)
    record["monsters"][1][entry] = value
    with pytest.raises(Unreadable, match=f"“{entry}”"):
        read_album(record)


@pytest.mark.parametrize(
    ("change", "reason"),
    [({"version": 3}, "newer"), ({"monsters": [1]}, "monsters"), ({"deleted": 1}, "deleted")],
)
def test_a_damaged_or_newer_gallery_is_refused(change, reason):
    with pytest.raises(Unreadable, match=reason):
        read_album(parse(SAMPLE) | change)


def test_the_longest_id_can_be_read_back():
    assert len(id_for(f"{2**53}.3", [max(ALL_COLOURS, key=len)] * 6)) <= LONGEST_ID


@pytest.mark.parametrize(
    ("typed", "name"),
    [(" Zoë ", "Zoë"), ("  ", "Name a"), ("Half \ud83d", "Half"), ("x" * 99, "x" * LONGEST_NAME)],
)
def test_whatever_is_typed_leaves_a_name_that_can_be_read_back(typed, name):
    album = album_of("a")
    album.rename("a", typed, 1)
    assert read_album(parse(dump(album.record()))).names == {name}


def test_a_deleted_monster_is_known_and_renaming_does_not_revive_it():
    album = album_of("a")
    album.delete("a")
    album.rename("a", "Back", 1)
    assert album.has_met("a")
    assert not album.monsters


def test_joining_adds_without_doubling_renaming_deleting_or_undeleting():
    here = album_of("both", "mine", deleted=["missed"])
    here.rename("both", "Renamed", 1)
    backup = album_of("both", "missed", "theirs", deleted=["mine", "gone"])
    for _twice in range(2):
        here = here.joined(backup)
    assert list(here.monsters) == ["both", "mine", "theirs"]
    assert here.monsters["both"].name == "Renamed"
    assert here.deleted == {"missed", "gone"}


def finished_in(save):
    return {id_of(save, seat): parts_of(save, seat) for seat in save.match.view(0).finished}


def test_a_finished_monster_keeps_its_id_through_undo_and_playing_on():
    save = Save(Match(GAME, 3, seed=5), seats_for(["hard"] * 3))
    assert not finished_in(save)
    won = finished_in(to_the_end(save))
    assert len(won) == 1

    last = save.match.moves[-1]
    save.match.rewind(len(save.match.moves) - 1)
    assert not finished_in(save)
    save.match.play(last)
    assert finished_in(save) == won

    everyone = finished_in(to_the_end(save.with_options(play_on=True)))
    assert len(everyone) == 3
    assert won.items() < everyone.items()


def test_names_repeat_only_once_all_are_taken():
    names = all_names()
    assert len(set(names)) == len(names) > 200
    assert silly_name(set(names[1:])) == names[0]
    assert silly_name(set(names)) in names


def rendered(svg):
    png = svg_to_bytes(svg, background="#fff", skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


@pytest.mark.parametrize("colour", [*ALL_COLOURS, WILD])
def test_a_monster_is_drawn_whole_and_as_lines_to_colour(colour):
    name = f"monsters/{colour}"
    drawings = {key: art.to_text(svg) for key, svg in art.drawing(name).items()}
    layers = [key.rpartition("/")[2] for key in drawings if key.endswith(SLOTS)]
    whole = drawing.whole((colour,) * 6, layers, drawings.get)
    assert rendered(whole).tobytes() == rendered(drawings[name]).tobytes()

    shades = rendered(drawing.uncoloured(whole)).getcolors()
    assert all(red == green == blue for _count, (red, green, blue) in shades)
    dark = sum(count for count, (red, *_rest) in shades if red < 128)
    assert 0.03 < dark / drawing.SIDE**2 < 0.15


def test_only_a_name_that_the_die_could_give_is_silly_and_is_said_from_clips():
    assert is_silly("Wobblesocks")
    assert name_line("Wobblesocks").clips == ("Wobble", "socks")
    assert not is_silly("Wobblesocks II")
    assert name_line("Zoë").clips == ("Zoë",)


@pytest.mark.parametrize("size", [(300, 330), (378, 780), (1058, 730), (2500, 1300)])
def test_a_long_wall_draws_what_shows_and_little_more_wherever_it_is_scrolled(size):
    width, height = size
    wall = hang(1000, width, height)
    assert wall.columns * wall.cell_width == pytest.approx(width)
    for top in range(0, int(wall.rows * wall.cell_height), 997):
        rows_showing = range(
            int(top // wall.cell_height), int((top + height) // wall.cell_height) + 1
        )
        showing = {place for place in range(1000) if place // wall.columns in rows_showing}
        near = set(wall.near(top, height))
        assert showing <= near
        assert len(near) <= len(showing) + 4 * wall.columns
