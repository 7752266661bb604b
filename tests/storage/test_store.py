"""Records and their owners on one device."""

import json

import pytest

import positions
from engine.records import dump
from family.children.photo import Photo
from family.children.recorded_names import keep_sound, read_guest_names, sound_of
from storage.children import MOST
from storage.saved_games import SavedGames
from storage.settings import Settings
from storage.setups import Setups
from tests.storage.devices import MemoryDevice, backup, run, sample
from tools.bench.subjects import class_after_a_year
from toys.book.stars import BookStars

LOCAL_STORAGE = 5 * 2**20
"""The characters that Chromium's localStorage holds."""


@pytest.fixture
def device():
    return MemoryDevice()


def test_looking_makes_no_child_and_the_first_prize_does(device):
    store = device.launch()
    newcomer = store.child
    store.note_playing(newcomer.id)
    assert (store.get(BookStars, newcomer.id).names, device.local.texts) == ((), {})
    store.set(BookStars(("nest/0",)), newcomer.id)
    assert device.launch().roster.children == (newcomer,)


def test_a_new_device_takes_forty_children_with_forty_faces(device):
    store = device.launch()
    assert store.child
    store.add_children(map(str, range(MOST + 1)))
    assert len({child.avatar for child in store.roster.children}) == MOST
    assert store.child is None


def test_each_tab_keeps_its_child_through_a_reload(device):
    one, other = device.launch(), device.launch()
    mia, tom = one.add_children(["Mia", "Tom"])
    one.note_playing(mia.id, "pick-a-part")
    other.note_playing(tom.id)
    assert device.launch(one.device.tab).playing == (mia.id, "pick-a-part")
    assert device.launch().child == tom


def test_a_tab_whose_child_is_deleted_elsewhere_asks_and_writes_nothing(device):
    one, other = device.launch(), device.launch()
    _mia, tom = one.add_children(["Mia", "Tom"])
    other.note_playing(tom.id)
    run(one.delete_child(tom.id))
    other.set(BookStars(("nest/0",)), tom.id)
    run(other.put(Photo("/9j/A"), tom.id))
    assert other.child is None
    assert tom.id not in repr(device.lasting())


def test_a_recording_follows_a_renamed_child_and_nothing_of_theirs_outlives_them(device):
    store, sound = device.launch(), read_guest_names(sample("names-v1")).sound("Zoë")
    mia, tom = store.add_children(["Mia", "Tom"])
    run(keep_sound(store, tom.seat, sound))
    store.change_child(tom.id, name="Thomas")
    seats = mia.seat, store.find(tom.id).seat
    assert [run(sound_of(store, seat)) for seat in seats] == [b"", sound]
    setup = positions.pictures().setup
    store.set(Setups({"pick-a-part": type(setup)(seats, setup.options)}), mia.id)
    run(store.delete_child(tom.id))
    assert "Thomas" not in backup(store) and "sound" not in backup(store)


def test_settings_of_a_newer_release_outlast_a_change(device):
    device.local.texts["device:settings"] = dump({"version": 2, "muted": True, "weather": [20]})
    store = device.launch()
    assert store.get(Settings) == Settings(muted=True)
    store.set(Settings(muted=True, pace="quick"))
    stored = json.loads(device.local.texts["device:settings"])
    assert (stored["weather"], stored["pace"], stored["muted"]) == ([20], "quick", True)


def test_a_set_up_with_games_and_options_of_a_newer_release_opens(device):
    store = device.launch()
    [mia], setups = store.add_children(["Mia"]), sample("settings-v1")["setups"]
    setups["pick-a-part"]["options"]["glitter"] = True
    device.local.texts[f"child:{mia.id}:setups"] = dump(
        {"version": 1, "snap": {"speed": 3}, **setups}
    )
    setup = store.get(Setups, mia.id).by_game["pick-a-part"]
    store.set(Setups({"pick-a-part": setup.with_options(pictures=5)}), mia.id)
    assert json.loads(device.local.texts[f"child:{mia.id}:setups"])["snap"] == {"speed": 3}


def test_what_was_set_aside_comes_back_and_pushes_nothing_out(device):
    [mia] = device.launch().add_children(["Mia"])
    pictures, monsters = positions.pictures("large 0"), positions.monsters("", "draw")
    too_new, mine = monsters.record() | {"version": 99}, f"child:{mia.id}"
    records = {
        f"set-aside:{mine}:game:make-a-monster:1": monsters.record(),
        f"set-aside:{mine}:game:make-a-monster:2": too_new,
        f"set-aside:{mine}:game:pick-a-part:1": pictures.record(),
        f"{mine}:game:pick-a-part": positions.pictures("large 1").record(),
        f"set-aside:{mine}:stars:1": BookStars(("a/0",)).record(),
        f"{mine}:stars": BookStars(("b/0",)).record(),
    }
    device.local.texts |= {key: dump(record) for key, record in records.items()}
    store = device.launch()
    games = (SavedGames(store, game, mia.id) for game in ("make-a-monster", "pick-a-part"))
    assert [each.latest.load().match.moves for each in games] == [["draw"], ["large 1"]]
    assert store.get(BookStars, mia.id).names == ("b/0", "a/0")
    assert set(store.texts.aside().values()) == {dump(too_new), dump(pictures.record())}


def test_a_class_after_a_year_takes_under_a_third_of_local_storage(device):
    small, _large = class_after_a_year()
    device.local.texts = dict(small)
    assert len(device.launch().roster.children) == MOST and device.told == []
    assert device.local.size < LOCAL_STORAGE / 3
