"""Saves, settings and backups. The samples are frozen: every later release must open them."""

import json
from random import Random

import pytest

from engine.computer import choose_move
from engine.records import DEEPEST, Unreadable, decode, dump, parse
from engine.saves import read_save
from engine.seats import Seat
from games import GAMES
from storage.backups import read_backup
from storage.settings import read_settings
from tests.samples import SAMPLES
from version_1 import without_newer_options

READERS = {"save": read_save, "settings": read_settings, "backup": read_backup}
JUNK = [None, True, False, 0, 1, 2, -1, 3, 2**53, 1.0, float("nan"), "", "x", "\ud800", "x" * 200]
JUNK += ["draw", "large 1", "hard", "make-a-monster", [], [0], [[]], [None], {}, {"x": {}}]


def sample(kind):
    return (SAMPLES / f"{kind}-v1.json").read_text("utf-8")


def load(kind, data):
    return READERS[kind](parse(decode(data)), GAMES)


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


@pytest.mark.parametrize("kind", READERS)
def test_a_version_1_sample_opens_whole(kind):
    loaded = as_json(load(kind, sample(kind).encode()))
    assert without_newer_options(loaded) == json.loads(sample(kind))


def test_the_sample_save_replays_to_the_same_table():
    save = load("save", sample("save").encode())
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
@pytest.mark.parametrize("kind", READERS)
def test_whatever_is_damaged_loads_correctly_or_is_refused(kind, damage):
    text, chance, refused = sample(kind), Random(kind), 0
    for _attempt in range(1000):
        data = damage(text, chance)
        try:
            loaded = load(kind, data)
        except Unreadable:
            refused += 1
            continue
        assert is_within(json.loads(data), as_json(loaded)), data
        assert as_json(load(kind, dump(loaded.record()).encode())) == as_json(loaded)
        for save in [loaded] if kind == "save" else getattr(loaded, "saves", []):
            save.match.play(choose_move(save.match, "easy"))
    assert 500 < refused < 1000


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_backup_opens_as_editors_save_it(encoding, line_end):
    record = json.loads(sample("backup"))
    text = json.dumps(record, indent=4, ensure_ascii=False, sort_keys=True) + "\n\n"
    loaded = as_json(load("backup", text.replace("\n", line_end).encode(encoding)))
    assert without_newer_options(loaded) == record


@pytest.mark.parametrize("kind", READERS)
def test_a_newer_version_is_named(kind):
    with pytest.raises(Unreadable, match="newer version"):
        READERS[kind](json.loads(sample(kind)) | {"version": 2}, GAMES)


def test_depth_is_limited_and_brackets_in_text_do_not_count():
    def nested(depth):
        return '{"a":' * depth + json.dumps('\\"[{' * 50 + "\\") + "}" * depth

    assert parse(nested(DEEPEST))
    with pytest.raises(Unreadable, match=f"more than {DEEPEST} levels"):
        parse(nested(DEEPEST + 1))
