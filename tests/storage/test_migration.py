"""What a device stored under the keys of version 1 comes along whole, whatever interrupts it."""

from itertools import count

import pytest

from engine.records import dump
from family.bedtime.clock import is_bedtime
from family.children.photo import Photo
from family.children.recorded_names import GuestNames, RecordedName
from family.lock.lock import Lock
from family.practice.notes import Practice, read_practice
from games.pick_a_part.bests import Bests
from monsters.album import Album, read_album
from pictures.stickers import Prizes, read_prizes
from storage.lessons import Lessons
from storage.saved_games import SavedGames
from storage.settings import Settings
from storage.setups import Setups
from tests.storage.devices import EVENING, Died, MemoryDevice, run, sample
from toys.book.stars import BookStars
from toys.playroom.room import Room, read_room

ZOE, OTHER = (child["id"] for child in sample("children-v1")["children"])
PHOTO = sample("child-v1")["children"][0]["belongings"]["photo"]
SOUND = sample("names-v1")["names"]["Zoë"]
NOW = EVENING // 1000
FIRST_RELEASE = {
    "settings": sample("settings-v1"),
    "game:pick-a-part": sample("save-v1"),
    "gallery": sample("gallery-v1"),
}
SECOND_RELEASE = FIRST_RELEASE | {
    "children": sample("children-v1"),
    "settings": sample("settings-v1")
    | {
        "stars": ["nest/0"],
        "lock": {"hidden": ["toy"], "setups": sample("settings-v1")["setups"]},
        "bedtime": {
            "began": NOW - 700,
            "ends": NOW - 100,
            "morning": NOW + 9000,
            "after_one_game": False,
            "tucked_in": False,
        },
    },
    "names": {"version": 1, "names": {"zoë 🦄": SOUND, "Gran": SOUND}},
    "photo": PHOTO,
    **{name: sample(f"{name}-v1") for name in ("stickers", "playroom", "practice")},
    f"child:{OTHER}:gallery": sample("gallery-v2"),
    f"child:{OTHER}:photo": PHOTO,
    f"child:{OTHER}:settings": {"version": 1, "stars": ["pond/1"]},
}


def holding(records):
    device = MemoryDevice()
    device.local.texts = {key: dump(record) for key, record in records.items()}
    return device


def test_a_device_with_no_children_gets_one_who_has_it_all():
    store = holding(FIRST_RELEASE).launch()
    [child] = store.roster.children
    assert (child.name, child.avatar, child.colour) == ("Zoë 🦄", "koala", "green")
    assert store.playing == (child.id, "pick-a-part")
    assert store.get(Settings) == Settings(
        "de", "fr", True, theme="dark", pace="slow", muted=True, speech=False, scan="slow"
    )
    assert store.get(Album, child.id) == read_album(sample("gallery-v1"))
    assert store.get(Bests, child.id).tries == {"pick-a-part/4": 17}
    assert store.get(Lessons, child.id).names == ("pick-a-part", "wild")
    assert store.get(Setups, child.id).by_game["pick-a-part"].options["pictures"] == 3
    save = SavedGames(store, "pick-a-part", child.id).latest.load()
    assert save.match.moves == sample("save-v1")["moves"]
    assert store.seated(save.seats, child.id)[0] == child.seat


def test_each_child_keeps_their_own_and_large_records_leave_local_storage():
    device = holding(SECOND_RELEASE)
    store = device.launch()
    assert [child.id for child in store.roster.children] == [ZOE, OTHER]
    assert store.child.id == OTHER
    assert [store.get(BookStars, child).names for child in (ZOE, OTHER)] == [
        ("nest/0",),
        ("pond/1",),
    ]
    assert store.get(Album, OTHER) == read_album(sample("gallery-v2"))
    assert store.get(Prizes, ZOE) == read_prizes(sample("stickers-v1"))
    assert store.get(Room, ZOE) == read_room(sample("playroom-v1"))
    assert store.get(Practice, ZOE) == read_practice(sample("practice-v1"))
    assert run(store.fetch_each(Photo, [ZOE, OTHER])) == dict.fromkeys(
        [ZOE, OTHER], Photo(PHOTO["image"])
    )
    assert run(store.fetch(RecordedName, ZOE)).record()["sound"] == SOUND
    assert list(run(store.fetch(GuestNames)).sounds) == ["Gran"]
    lock = store.get(Lock)
    assert lock.is_on and lock.hidden == ("workshop",) and lock.setup("pick-a-part")
    assert is_bedtime(store)
    assert all(key.startswith(("device:", "child:")) for key in device.local.texts)
    assert not any(SOUND in text or PHOTO["image"] in text for text in device.local.texts.values())
    assert device.told == []


def test_settings_alone_make_no_child():
    store = holding({"settings": {"version": 1, "muted": True}}).launch()
    assert (store.roster.children, store.get(Settings).muted) == ((), True)


@pytest.mark.parametrize("room", [0, 200, 10**6])
@pytest.mark.parametrize("records", [FIRST_RELEASE, SECOND_RELEASE], ids=["first", "second"])
def test_it_survives_being_cut_off_at_any_write_with_any_room(records, room):
    expected = holding(records).lasting()
    for writes in count():
        device = holding(records)
        device.leave_room(room)
        device.fuse.writes_left = writes
        try:
            store = device.launch()
        except Died:
            assert device.lasting() == expected, writes
        else:
            break
    assert writes > 5 and device.lasting() == expected
    assert store.get(Album, store.roster.children[0].id).monsters


def test_with_a_full_database_the_old_records_are_used_where_they_are():
    device = holding(SECOND_RELEASE)
    device.database.is_full, before = True, dict(device.local.texts)
    assert device.launch().get(Album, OTHER).monsters
    assert device.local.texts == before


def test_what_cannot_be_read_is_kept_and_the_rest_moves():
    too_new = sample("gallery-v1") | {"version": 99}
    device = holding(SECOND_RELEASE | {"gallery": too_new, "names": {"version": 99}})
    store = device.launch()
    assert set(store.texts.aside().values()) == {dump(too_new), dump({"version": 99})}
    assert store.get(Prizes, ZOE).stickers and len(device.told) == 2


def test_recorded_names_that_were_set_aside_come_back():
    aside = {"children": sample("children-v1"), "set-aside:names:1": SECOND_RELEASE["names"]}
    store = holding(aside).launch()
    assert run(store.fetch(RecordedName, ZOE)).sound and not store.texts.aside()
