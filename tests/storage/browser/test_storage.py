"""No game is ever lost."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import positions
from engine.computer import choose_move
from engine.records import dump
from games.pick_a_part.bests import Bests
from player import wait_for_screen
from storage.scanner import MEGABYTES
from tablet import (
    BREAK_NEXT_DIALOG,
    CHILD,
    MONSTER,
    PICK,
    PREFIX,
    TURN,
    Tablet,
    icon,
    on_home,
    stored_records,
    voice,
)
from tests.samples import SAMPLES
from tests.storage.test_migration import SECOND_RELEASE
from tools.browser import SNAPSHOT_KEPT, until
from version_1 import without_newer_options

BACKUP = (SAMPLES / "backup-v1.json").read_text("utf-8")
SAVE = f"game:{PICK}"

FILL_STORAGE = """() => {
  for (let size = 2 ** 22, number = 0; size; ) {
    try {
      localStorage.setItem(number++, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}"""
EMPTY_FILLERS = "Object.keys(localStorage).forEach((key) => isNaN(key) || delete localStorage[key])"
BLOCK_STORAGE = """() => {
  const allowed = Object.getOwnPropertyDescriptor(window, "localStorage");
  const get = () => { throw new DOMException("Access is denied.", "SecurityError") };
  Object.defineProperty(window, "localStorage", { get, configurable: true });
  window.unblock = () => Object.defineProperty(window, "localStorage", allowed);
}"""
# Any sooner, the open app would notice the damage itself when its page is hidden.
STORE_ONCE_CLOSED = """(records) => {
  addEventListener("visibilitychange", () => Object.assign(localStorage, records));
}"""


def set_aside(tablet):
    records = stored_records(tablet.page)
    return [text for name, text in records.items() if name.startswith("set-aside:")]


@pytest.mark.parametrize("whole", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_a_reload_after_every_move_resumes_there_with_the_hands_covered(tablet, whole):
    """At the normal pace, so each reload cuts an animation short, a computer's included."""
    save = positions.short_race("person,person,easy", free_choice=True, copy_takes=True)
    match = save.match
    while match.to_move is not None:
        match.play(choose_move(match, "easy" if match.to_move == 2 else "hard"))
    script = list(match.moves)
    skipped = 0 if whole else len(script) - 4  # which leaves a computer's turn and a person's
    match.rewind(skipped)
    until(tablet.page, SNAPSHOT_KEPT)  # which halves each launch
    tablet.go_home()
    tablet.put(save)
    tablet.tap(on_home(MONSTER, ".cover"))
    for count, move in enumerate(script[skipped:], skipped + 1):
        if match.to_move in save.people:
            tablet.until(TURN)
            assert tablet.offered() == ["cover"]
            tablet.make(move)
        tablet.until(f"[data-moves='{count}']")
        match.play(move)
        tablet.launch()
        assert (tablet.moves, tablet.saved(MONSTER).match.moves) == (count, match.moves)
        if match.to_move is not None:
            parts = sum(bool(piece) for monster in match.view(0).monsters for piece in monster)
            assert tablet.count(".limb.filled") == parts
            assert not tablet.count(":is(.hand, .small-hand) :is(.part, .take)")
    assert tablet.screen == "result"


def test_a_missed_pair_is_still_open_after_a_reload(tablet):
    tablet.resume(positions.pictures("large 0"))
    tablet.make("small 8")
    tablet.launch()
    tablet.wait(2.4)
    assert tablet.count("[data-state=open]") == 2
    tablet.until(TURN)
    assert tablet.moves == 3


def test_each_game_keeps_its_own_save(tablet):
    for game, move in ((PICK, "large 0"), (MONSTER, "draw")):
        tablet.start(game)
        tablet.make(move)
        tablet.press("pause", "house")
    assert tablet.count(".going-on") == 2
    tablet.tap(on_home(PICK, ".cover"))
    tablet.until(TURN)
    assert tablet.count("[data-state=open]") == 1


def test_two_tabs_take_turns_and_never_overwrite_each_other(tablet):
    tablet.resume(positions.pictures())
    other = Tablet(tablet.page.context.new_page()).launch("")
    for playing, waiting, move in ((other, tablet, "large 1"), (tablet, other, "small 3")):
        playing.make(move)
        waiting.page.bring_to_front()
        waiting.page.wait_for_selector("dialog.question")
        assert "another tab" in waiting.text("dialog")
        assert waiting.offered() == []
        waiting.press("play")
        waiting.until(TURN)
    assert tablet.saved(PICK).match.moves == ["large 1", "small 3"]
    assert tablet.moves == other.moves == 2


@pytest.mark.parametrize(
    ("trouble", "relief"),
    [(FILL_STORAGE, EMPTY_FILLERS), (BLOCK_STORAGE, "void unblock()")],
    ids=["full", "blocked"],
)
def test_without_storage_play_goes_on_and_a_grown_up_is_told(tablet, trouble, relief):
    tablet.go_home()
    tablet.page.evaluate(trouble)
    try:
        tablet.start(PICK, seats="person,person")
        assert "storage is full or blocked" in tablet.text(".notice")
        tablet.tap(".notice button")
        tablet.next_frame()
        tablet.make("large 0")
        tablet.press("pause", "house")
        tablet.tap(on_home(PICK, ".cover"))
        tablet.until(TURN)
        assert (tablet.moves, tablet.count(".notice")) == (1, 0)
    finally:
        tablet.page.evaluate(relief)
    tablet.press("pause", "house")
    tablet.tap(on_home(PICK, ".cover"))
    tablet.make("small 0")
    assert tablet.saved(PICK).match.moves[:2] == ["large 0", "small 0"]


def test_what_cannot_be_read_is_set_aside_untouched_and_the_app_starts(tablet):
    unreadable = {
        "settings": '{"version": 1, "theme": "dark", "langu',
        SAVE: json.dumps(positions.pictures().record() | {"version": 2}),
        f"game:{MONSTER}": json.dumps(positions.monsters("").record() | {"moves": ["win"]}),
    }
    damage = {tablet.key(name): text for name, text in unreadable.items()}
    tablet.page.evaluate(STORE_ONCE_CLOSED, damage)
    tablet.launch().reaches("home")
    for reason in ("cut short", "newer version", "Move 1 breaks the rules"):
        assert reason in tablet.text(".notice")
    tablet.start(PICK)
    tablet.make("large 0")
    assert sorted(set_aside(tablet)) == sorted(unreadable.values())

    tablet.press("pause")
    tablet.visit_grown_ups()
    with tablet.page.expect_download() as download:
        tablet.tap(".row:has(.icon-trash) button")
    assert download.value.path().read_text("utf-8") == unreadable[f"game:{MONSTER}"]
    tablet.press("trash")
    tablet.tap("dialog .main")
    assert len(set_aside(tablet)) == 2


def test_with_no_room_to_set_it_aside_a_damaged_save_stays_where_it_is(tablet):
    tablet.store(SAVE, damaged := "damaged " * 1000)
    tablet.page.evaluate(FILL_STORAGE)
    tablet.page.evaluate("window.spoiled = true")
    tablet.go_home()
    tablet.tap(on_home(PICK, ".cover"), ".warm-up [data-tap=skip]")
    tablet.reaches("table")
    tablet.make("large 0")
    assert tablet.stored(SAVE) == damaged


def restore(tablet, data):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
    tablet.page.get_by_label("Restore a backup").set_input_files(
        data if isinstance(data, Path) else file
    )
    tablet.until("dialog.arrival, .notice")


@pytest.mark.journey
def test_a_backup_carries_everything_to_another_device(tablet):
    tablet.prefer(pace="slow")
    tablet.keep(Bests({"pick-a-part/4": 17}))
    tablet.finish(positions.short_race())
    tablet.resume(positions.pictures("large 0", "small 0"))
    tablet.go_home()
    tablet.visit_grown_ups()
    before = stored_records(tablet.page)
    with tablet.page.expect_download() as download:
        tablet.press("download-simple")
    tablet.page.evaluate("localStorage.clear()")
    restore(tablet, download.value.path().read_bytes())
    tablet.tap("dialog .main")
    tablet.until(".notice")
    assert tablet.text(".notice") == "The backup is restored."
    after = stored_records(tablet.page)
    names = ("settings", "bests", "gallery", "practice", SAVE, f"game:{MONSTER}")
    keys = [tablet.key(name).removeprefix(PREFIX) for name in names]
    assert [json.loads(after[key]) for key in keys] == [json.loads(before[key]) for key in keys]
    assert tablet.children == (CHILD,)


def test_a_backup_survives_an_editor_and_asks_before_it_changes_anything(tablet):
    edited = "\ufeff" + json.dumps(json.loads(BACKUP), indent="\t", ensure_ascii=False)
    tablet.go_home()
    tablet.visit_grown_ups()
    before = stored_records(tablet.page)
    restore(tablet, edited.replace("\n", "\r\n").encode())
    tablet.tap("dialog .answers button:not(.main)")
    assert stored_records(tablet.page) == before
    restore(tablet, edited.replace("\n", "\r\n").encode())
    assert tablet.count("dialog .main:disabled")
    tablet.page.get_by_label("Who is this?").select_option(CHILD.id)
    tablet.tap("dialog .main:enabled")
    tablet.until(".notice")
    saves = [json.loads(tablet.stored(f"game:{game}")) for game in (PICK, MONSTER)]
    assert without_newer_options(saves) == json.loads(BACKUP)["saves"]


def test_a_bad_backup_is_refused_with_its_cause_and_changes_nothing(tablet, tmp_path):
    with (huge := tmp_path / "huge.json").open("wb") as file:
        file.write(b'{"settings": "')
        file.truncate(MEGABYTES * 1_000_000 + 1)
    late_damage = json.loads(BACKUP)
    late_damage["keepsakes"][MONSTER]["version"] = 99
    tablet.go_home()
    tablet.visit_grown_ups()
    before = stored_records(tablet.page)
    for cause, data in {
        f"larger than {MEGABYTES} MB": huge,
        "more than 20 levels": b'{"a":' + b"[" * 1_000_000,
        "cut short": BACKUP[:-50].encode(),
        "not a backup": b"{}",
        "newer version": json.dumps(late_damage).encode(),
    }.items():
        restore(tablet, data)
        assert cause in tablet.text(".notice")
        assert stored_records(tablet.page) == before
        tablet.tap(".notice button")


def test_an_unexpected_error_shows_its_details_and_the_way_back(tablet):
    tablet.resume(positions.pictures("large 0"))
    tablet.page.evaluate(BREAK_NEXT_DIALOG)
    tablet.press("pause")
    tablet.reaches("error")
    tablet.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tablet.tap(".error summary", icon("copy"))
    tablet.page.wait_for_selector(".error [role=status]:not(:empty)")
    copied = tablet.page.evaluate("navigator.clipboard.readText()")
    assert "a fault for the test" in copied
    assert "dialogs.py" in copied
    tablet.press("play")
    tablet.make("small 0")
    assert tablet.saved(PICK).match.moves == ["large 0", "small 0"]


def test_names_are_shown_and_spoken_as_typed(tablet):
    names = ["<img src=x onerror=alert(1)>", "👩‍👧 Zoë 🦄", "ليلى (4)", "{name} &amp; %s \\"]
    tablet.leave(PICK)
    tablet.choose("Add a child", "Add a child")
    for number, name in enumerate(names, 1):
        tablet.tap(f".seat:nth-child({number})")
        tablet.page.fill("dialog.player input", name)
        tablet.choose("Done")
    tablet.install_voices(voice("en-US"))
    tablet.choose("Start the game")
    tablet.tap(".warm-up [data-tap=skip]")
    tablet.reaches("table")
    tablet.until(TURN)
    assert tablet.page.locator("bdi.name").all_text_contents() == names
    assert tablet.text("[role=log]") == tablet.said[-1]["text"] == f"{names[0]}, your turn!"
    tablet.finish(tablet.saved(PICK))
    assert tablet.page.locator("bdi.name").all_text_contents() == names
    assert not tablet.count("img[src=x]")


def test_what_the_last_release_stored_is_there_at_the_first_launch(page):
    records = {PREFIX + name: dump(record) for name, record in SECOND_RELEASE.items()}
    records[PREFIX + "settings"] = dump({"version": 1, "theme": "dark"})
    page.add_init_script(
        f"localStorage.length || Object.assign(localStorage, {json.dumps(records)})"
    )
    page.goto("")
    wait_for_screen(page, "home")
    expect(page.locator(".who .avatar")).to_have_css("background-image", re.compile("image/jpeg"))
    assert page.get_attribute("html", "data-theme") == "dark"
    assert all(name.startswith(("device:", "child:")) for name in stored_records(page))
