"""What an older release set aside comes back once a release can read it."""

import json

import positions
from engine.records import dump
from player import wait_for_screen
from storage.settings import Settings
from tablet import MONSTER, PICK, PREFIX, stored_records


def test_records_come_back_and_push_nothing_out(page):
    pictures, monsters = positions.pictures("large 0"), positions.monsters("", "draw")
    meanwhile = positions.pictures("large 1")
    too_new = dump(monsters.record() | {"version": 99})
    records = {
        f"set-aside:game:{MONSTER}:1": dump(monsters.record()),
        f"set-aside:game:{MONSTER}:2": too_new,
        f"set-aside:game:{PICK}:1": dump(pictures.record()),
        f"game:{PICK}": dump(meanwhile.record()),
        "set-aside:settings:1": dump(Settings(theme="dark", bests={"a": 1}).record()),
        "settings": dump(Settings(pace="slow", bests={"b": 2}).record()),
    }
    before = json.dumps({PREFIX + name: text for name, text in records.items()})
    page.add_init_script(f"Object.assign(localStorage, {before})")
    page.goto("")
    wait_for_screen(page, "home")

    kept = stored_records(page)
    assert kept[f"game:{MONSTER}"] == dump(monsters.record())
    assert kept[f"game:{PICK}"] == dump(meanwhile.record())
    settings = json.loads(kept["settings"])
    assert (settings["theme"], settings["pace"]) == ("dark", "slow")
    assert settings["bests"] == {"a": 1, "b": 2}
    still_aside = {text for name, text in kept.items() if name.startswith("set-aside")}
    assert still_aside == {too_new, dump(pictures.record())}
