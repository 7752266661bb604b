import json
from itertools import product
from random import Random

import pytest

from engine.computer import choose_move
from engine.match import Match
from engine.records import Unreadable, dump, parse
from engine.saves import Save
from engine.seats import seats_for
from games.pick_a_part import GAME
from games.pick_a_part.prizes import award
from monsters.faces import MOODS
from pictures.acts.puffs import PUFFS
from pictures.scenes import SCENES
from pictures.stickers import STARTERS, Prizes, picture_of, read_prizes, stickers_of
from tests.samples import SAMPLES
from tests.toys.playroom.test_library_things import KINDS, itself
from toys.playroom import shapes
from toys.playroom.room import MOST_MONSTERS, MOST_THINGS, Room, kind_of, read_room
from toys.playroom.surprises import BUMP, EATEN, GREETING, SURPRISES, meet, meeting_of, place_of
from ui.audio.effects.recipes import RECIPES
from ui.motion.moves import MOVES

STICKERS = [sticker for scene in SCENES for sticker in stickers_of(scene)]
MONSTERS = [f"monster/{number}" for number in range(8)]
EVERYTHING = [*STICKERS, *MONSTERS, *stickers_of("own-1")]


def sample(name):
    return json.loads((SAMPLES / f"{name}-v1.json").read_bytes())


def finished_game(seed, pictures=("nest", "pond", "own-1")):
    match = Match(GAME, 2, seed, {"pictures": len(pictures)})
    while match.to_move is not None:
        match.play(choose_move(match, "hard"))
    return Save(match, seats_for(["person", "hard"]), pictures)


@pytest.mark.parametrize(("name", "read"), [("playroom", read_room), ("stickers", read_prizes)])
def test_a_version_1_sample_opens_whole(name, read):
    assert read(sample(name)).record() == sample(name)


@pytest.mark.parametrize(
    "things",
    [{"a": "a"}, {"a": "b", "b": "a"}, {"a": "gone"}, {"a": [1]}, {"a": [0, 1001]}, {"a": None}],
)
def test_a_damaged_room_is_refused(things):
    with pytest.raises(Unreadable):
        read_room(sample("playroom") | {"things": things})


def test_every_surprise_can_happen_and_names_only_what_exists():
    kinds = set(map(kind_of, EVERYTHING)) | KINDS
    met = [meeting_of(*pair, itself).surprise for pair in product(kinds, repeat=2)]
    assert len(SURPRISES) >= 20
    for surprise in (*SURPRISES, GREETING, BUMP):
        assert surprise in met
        assert {*surprise.guests, *surprise.hosts} <= kinds
        assert {surprise.move, surprise.guest_move} - {""} <= MOVES.keys()
        assert surprise.sound in RECIPES
        assert surprise.puff in (*PUFFS, "")
        assert surprise.mood in MOODS
        if surprise.place not in ("", EATEN):
            assert all(
                shapes.fit(host, surprise.place).size > 0
                for host in surprise.hosts
                if host not in KINDS
            )


@pytest.mark.parametrize(
    ("guest", "host", "place"),
    [
        ("snack/apple", "monster/0", EATEN),
        ("party/cake", "monster/0", EATEN),
        ("king/crown", "monster/0", "head"),
        ("magic/hat", "monster/0", "head"),
        ("drive/sunglasses", "monster/0", "eyes"),
        ("monster/0", "skate/skateboard", "seat"),
        ("monster/0", "bedtime/bed", "seat"),
        ("harvest/pig", "bath/bathtub", "seat"),
    ],
)
def test_a_pair_does_the_same_whichever_is_brought_to_the_other(guest, host, place):
    for meeting in (meeting_of(guest, host), meeting_of(host, guest)):
        assert (meeting.guest, meeting.host, meeting.surprise.place) == (guest, host, place)


@pytest.mark.parametrize("seed", range(5))
def test_any_play_leaves_a_room_that_can_be_drawn_and_stored(seed):
    luck, room = Random(seed), Room()
    for _step in range(400):
        key = luck.choice(EVERYTHING)
        room.put(key, complex(luck.uniform(-1, 2), luck.uniform(-1, 2)))
        if (other := luck.choice(list(room.things))) != key:
            meet(room, key, other)
        if luck.random() < 0.1:
            room.put_away(luck.choice(list(room.things)))
        places = [(at.on, place_of(room, key)) for key, at in room.things.items() if at.on]
        assert len(places) == len(set(places))
        assert all(place for _host, place in places)
        assert len(room.things) <= MOST_THINGS
        assert len(room.things.keys() & MONSTERS) <= MOST_MONSTERS
        assert read_room(parse(dump(room.record()))).record() == room.record()


def test_each_game_gives_one_new_sticker_from_its_pictures_until_there_are_none_left():
    prizes = Prizes()
    for seed in range(12):
        game = finished_game(seed)
        award(prizes, game, 0)
        award(prizes, game, 0)
        assert len({*prizes.stickers} - {*STARTERS}) == seed + 1
    assert set(map(picture_of, prizes.stickers[:9])) == set(prizes.backdrops) == {*game.pictures}


def test_things_that_are_brought_in_by_a_tap_never_pile_up():
    room = Room()
    for number in range(MOST_THINGS):
        room.put(f"thing/{number}", room.free_spot())
    assert len({room.where(key) for key in room.things}) == MOST_THINGS
