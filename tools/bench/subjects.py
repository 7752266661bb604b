"""What the browser benchmarks compare: today's site, an earlier commit's, and a crowded device."""

import io
import subprocess
import sys
import tarfile
from base64 import b64encode
from datetime import date, timedelta
from itertools import islice, product
from pathlib import Path
from random import Random
from typing import NamedTuple

from playwright.sync_api import Page

from engine.computer import choose_move
from engine.records import Record, dump
from engine.saves import Save
from engine.seats import seats_for
from engine.setup import Setup
from family.children.photo import Photo
from family.children.recorded_names import SECONDS, RecordedName, compact
from family.practice.notes import MOST_DAYS, MOST_WORDS_A_DAY, Practice, Session
from games import GAMES
from monsters.album import Album, Kept, id_for
from monsters.met import Met
from monsters.parts import COLOURS, NEW_COLOURS, SLOTS
from pictures.scenes import SCENES
from pictures.stickers import Prizes, stickers_of
from storage.backends import HAS_RECORDS
from storage.children import MOST, Roster
from storage.kinds import key_of
from storage.own_words import OwnWords
from storage.playing import Playing
from tools.files import ROOT, BuildError, Files
from toys.book.stars import BookStars
from toys.playroom.room import MOST_MONSTERS, Room, monster_key
from toys.trail.progress import Progress
from toys.trail.stops import STOPS
from ui.audio import recordings

PREFIX = "piece-by-piece:"
MONSTERS = 60
OWN_WORDS = 300
PHOTO_BYTES = 7000
PROBE = Path(__file__).with_name("probe.js")
# An installed app that was left at a table goes back to it, and draws no home screen.
FORGET_TABLE = """() => {
  // Earlier commits, which --against builds, keep the game in their settings.
  for (const [name, game] of [["device:playing", "game"], ["settings", "playing"]]) {
    const key = `piece-by-piece:${name}`;
    const record = JSON.parse(localStorage.getItem(key));
    if (record) localStorage.setItem(key, JSON.stringify({ ...record, [game]: "" }));
  }
}"""
FILL_DATABASE = """async (rows) => {
  const opening = indexedDB.open("piece-by-piece-pictures", 2);
  const tables = ["pictures", "media", "thumbnails", "decks", "records"];
  opening.onupgradeneeded = () => tables.forEach((name) => opening.result.createObjectStore(name));
  await new Promise((done) => (opening.onsuccess = done));
  const writing = opening.result.transaction("records", "readwrite");
  rows.forEach(([key, text]) => writing.objectStore("records").put(text, key));
  await new Promise((done) => (writing.oncomplete = done));
  opening.result.close();
}"""


class Subject(NamedTuple):
    name: str
    site: Files
    stored: tuple[tuple[str, str], ...] = ()
    """What localStorage holds before the first launch."""
    large: tuple[tuple[str, str], ...] = ()
    """What the database holds."""

    def fill_storage(self, page: Page) -> None:
        """Put the records in localStorage, and fail if the browser has no room for them."""
        page.evaluate(
            "(all) => all.forEach((entry) => localStorage.setItem(...entry))", self.stored
        )
        if self.large:
            page.evaluate("sessionStorage.clear()")  # It names a child who is now gone.
            page.evaluate(FILL_DATABASE, self.large)


def earlier(commit: str) -> Subject:
    """Return a commit's site, built by its own run.py and kept in vendor/ for next time."""
    found = subprocess.run(
        ["git", "rev-parse", "--verify", "--short", f"{commit}^{{commit}}"],
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    if found.returncode:
        raise BuildError(f"There is no commit {commit!r} to compare with.")
    name = found.stdout.strip()
    folder = ROOT / "vendor/earlier" / name
    if not (site := folder / "dist").exists():
        archive = subprocess.check_output(["git", "archive", name], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        subprocess.run([sys.executable, "run.py", "build", site], cwd=folder, check=True)
    paths = (path for path in site.rglob("*") if path.is_file())
    return Subject(name, {path.relative_to(site).as_posix(): path.read_bytes() for path in paths})


def crowded(site: Files) -> Subject:
    """Return a device with a full class on it."""
    small, large = class_after_a_year()
    stored = tuple((PREFIX + key, text) for key, text in small.items())
    return Subject(f"{MOST} children", site, stored, tuple(large.items()))


def class_after_a_year() -> tuple[dict[str, str], dict[str, str]]:
    """Return the small and the large records of a class that has all there is to collect."""
    roster = Roster()
    for number in range(MOST):
        roster = roster.with_children([roster.new_child(f"Child {number}")])
    sound = compact(recordings.wav([0.5, -0.5] * (recordings.RATE * SECONDS // 2)))
    photo = Photo(b64encode(b"\xff\xd8\xff" + Random(0).randbytes(PHOTO_BYTES)).decode())

    def for_each_child(records: dict[str, Record]) -> dict[str, str]:
        ids = [child.id for child in roster.children]
        return {key_of(name, child): dump(r) for child in ids for name, r in records.items()}

    playing = Playing(roster.children[0].id)
    device = {"device:children": dump(roster.record()), "device:playing": dump(playing.record())}
    device[HAS_RECORDS] = "true"
    large = {"photo": photo.record(), "recorded-name": RecordedName(sound).record()}
    words = OwnWords().with_language("gu", "Gujarati")
    for number in range(OWN_WORDS):
        words = words.with_word("gu", f"word {number}", 2**41, sound=f"{number:016x}", text="દેડકો")
    own = {"device:own-words": dump(words.record())}
    return device | for_each_child(_records_of_a_child()), for_each_child(large) | own


def _under_way(game: str) -> Save:
    setup = Setup.checked(GAMES[game], seats_for(["person", "easy"]), {})
    save = Save.dealt(GAMES[game], setup, 1)
    save.pictures = tuple(SCENES)[: setup.options.get("pictures", 0)]
    while save.match.to_move is not None:
        save.match.play(choose_move(save.match, "easy"))
    save.match.rewind(len(save.match.moves) - 1)
    return save


def _records_of_a_child() -> dict[str, Record]:
    album, room = Album(), Room()
    for number, parts in enumerate(islice(product(COLOURS, repeat=len(SLOTS)), MONSTERS)):
        origin, paint = f"{2**53 - number}.0", ",".join(["rgbyv"] * len(SLOTS))
        album.add(Kept(id_for(origin, parts), parts, f"Wobblesocks {number}", paint))
    stickers = [sticker for scene in SCENES for sticker in stickers_of(scene)]
    for thing in (*stickers, *map(monster_key, list(album.monsters)[-MOST_MONSTERS:])):
        room.put(thing, room.free_spot())
    words = [name for scene in SCENES.values() for name, _sentence in scene.parts.values()]
    session = Session({"pick-a-part": 9}, {}, dict.fromkeys(words[:MOST_WORDS_A_DAY], True))
    days = {date.today() - timedelta(days=past): session for past in range(MOST_DAYS)}
    return {
        "gallery": album.record(),
        "stickers": Prizes(stickers, list(SCENES)).record(),
        "playroom": room.record(),
        "trail": Progress({stop.id: 3 for stop in STOPS}).record(),
        "met": Met(NEW_COLOURS).record(),
        "practice": Practice(days).record(),
        "stars": BookStars(tuple(f"{s}/{part}" for s in SCENES for part in range(3))).record(),
        **{f"game:{game}": _under_way(game).record() for game in GAMES},
    }
