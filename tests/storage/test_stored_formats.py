"""Saves, settings and backups. The samples are frozen: every later release must open them."""

import json
from random import Random

import pytest

from engine.computer import choose_move
from engine.records import DEEPEST, Unreadable, decode, dump, parse
from engine.saves import read_save
from engine.seats import Seat
from games import GAMES
from storage.contents import BACKUP, CHILD, file_record
from storage.files import read_file
from tests.samples import SAMPLES
from tests.storage import devices
from version_1 import without_newer_options

KINDS = devices.MemoryDevice().launch().kinds
FILES = ["backup-v1", "backup-v2", "child-v1", "child-v2"]
JUNK = [None, True, False, 0, 1, 2, -1, 3, 2**53, 1.0, float("nan"), "", "x", "\ud800", "x" * 200]
JUNK += ["draw", "large 1", "hard", "make-a-monster", [], [0], [[]], [None], {}, {"x": {}}]


def sample(name):
    return (SAMPLES / f"{name}.json").read_text("utf-8")


def load_save(data):
    return read_save(parse(decode(data)), GAMES)


def load_file(data):
    return read_file(parse(decode(data)), KINDS)


def as_json(loaded):
    return json.loads(dump(loaded.record()))


def is_within(given, loaded):
    """Whether nothing was misread. Unknown entries may be dropped, and absent options filled in."""
    if isinstance(given, dict):
        return all(is_within(given[key], loaded[key]) for key in given.keys() & loaded.keys())
    if isinstance(given, list) and given:
        return len(given) == len(loaded) and all(map(is_within, given, loaded))
    return (
        given == loaded or str(given) == str(loaded) == "nan" or (given == [] and not any(loaded))
    )


def test_the_sample_save_opens_whole():
    loaded = as_json(load_save(sample("save-v1").encode()))
    assert without_newer_options(loaded) == json.loads(sample("save-v1"))


def test_a_backup_of_version_1_opens_whole():
    old, contents = json.loads(sample("backup-v1")), load_file(sample("backup-v1").encode())
    [child], settings = contents.children, old["settings"]
    assert contents.records[child.id] == {
        **{f"game:{save['game']}": save for save in old["saves"]},
        "gallery": old["keepsakes"]["make-a-monster"],
        "setups": {"version": 1, **settings["setups"]},
        "lessons": {"version": 1, "names": settings["taught"]},
        "bests": {"version": 1, "tries": settings["bests"]},
    }
    chosen = KINDS["settings"].read(contents.records[""]["settings"]).record()
    assert all(
        chosen[name] == settings[name] for name in chosen.keys() & settings.keys() - {"version"}
    )


def test_a_childs_file_of_version_1_opens_whole():
    [entry], contents = (
        json.loads(sample("child-v1"))["children"],
        load_file(sample("child-v1").encode()),
    )
    [child] = contents.children
    assert entry["child"].items() <= child.record().items()
    assert entry["belongings"].items() <= contents.records[child.id].items()
    assert contents.records[child.id]["bests"]["tries"] == entry["settings"]["bests"]


@pytest.mark.parametrize(("name", "kind"), [("backup-v2", BACKUP), ("child-v2", CHILD)])
def test_a_file_of_version_2_opens_and_is_written_the_same(name, kind):
    assert file_record(kind, load_file(sample(name).encode()), KINDS) == json.loads(sample(name))


def test_the_samples_have_every_kind_of_record():
    backup, stored = load_file(sample("backup-v2").encode()), json.loads(sample("device-v2"))
    for name, record in stored.items():
        assert as_json(KINDS[name].read(record)).items() <= record.items()
    assert {*stored, *(name for records in backup.records.values() for name in records)} == set(
        KINDS
    )


def test_the_sample_save_replays_to_the_same_table():
    save = load_save(sample("save-v1").encode())
    assert save.seats == (
        Seat("person", "koala", "green", "Zoë 🦄"),
        Seat("medium", "dot", "purple"),
    )
    assert [len(won) for won in save.match.view(0).won] == [1, 5]


def places_in(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


def with_damaged_entry(text, chance):
    record = json.loads(text)
    places = list(places_in(record))
    (holder, key), (other, other_key) = chance.choice(places), chance.choice(places)
    match chance.randrange(4):
        case 0:
            del holder[key]
        case 1:
            holder[key] = json.loads(json.dumps(other[other_key]))
        case _:
            holder[key] = chance.choice(JUNK)
    return json.dumps(record).encode()


def with_damaged_bytes(text, chance):
    data = text.encode()
    start = chance.randrange(len(data))
    end = start + chance.choice((0, 1, 1, 5, 50, len(data)))
    filling = chance.choice(
        (b"", chance.randbytes(1), b"1", b'"', b"\\", b"[", data[start:end] * 2)
    )
    return data[:start] + filling + data[end:]


@pytest.mark.parametrize("damage", [with_damaged_entry, with_damaged_bytes])
def test_a_damaged_save_loads_correctly_or_is_refused(damage):
    text, chance, refused = sample("save-v1"), Random("save"), 0
    for _attempt in range(1000):
        data = damage(text, chance)
        try:
            save = load_save(data)
        except Unreadable:
            refused += 1
            continue
        assert is_within(json.loads(data), as_json(save)), data
        assert as_json(load_save(dump(save.record()).encode())) == as_json(save)
        save.match.play(choose_move(save.match, "easy"))
    assert 500 < refused < 1000


@pytest.mark.parametrize("damage", [with_damaged_entry, with_damaged_bytes])
@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_is_refused_or_can_be_stored_and_saved_again(name, damage):
    text, chance, refused = sample(name), Random(name), 0
    for _attempt in range(300):
        try:
            load_file(data := damage(text, chance))
        except Unreadable:
            refused += 1
            continue
        device = devices.MemoryDevice()
        devices.bring_in(device.launch(), parse(decode(data)))
        load_file(devices.backup(device.launch()).encode())
        assert device.told == []
    assert 100 < refused < 300


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_backup_opens_as_editors_save_it(encoding, line_end):
    text = json.dumps(json.loads(sample("backup-v2")), indent=4, ensure_ascii=False, sort_keys=True)
    edited = (text + "\n\n").replace("\n", line_end).encode(encoding)
    assert load_file(edited) == load_file(sample("backup-v2").encode())


@pytest.mark.parametrize("name", KINDS)
def test_a_record_of_a_newer_version_is_named(name):
    with pytest.raises(Unreadable, match="newer version"):
        KINDS[name].read({"version": 3})


@pytest.mark.parametrize("name", FILES)
def test_a_file_of_a_newer_version_is_named(name):
    with pytest.raises(Unreadable, match="newer version"):
        read_file(json.loads(sample(name)) | {"version": 3}, KINDS)


def test_depth_is_limited_and_brackets_in_text_do_not_count():
    def nested(depth):
        return '{"a":' * depth + json.dumps('\\"[{' * 50 + "\\") + "}" * depth

    assert parse(nested(DEEPEST))
    with pytest.raises(Unreadable, match=f"more than {DEEPEST} levels"):
        parse(nested(DEEPEST + 1))
