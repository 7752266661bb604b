"""What the browser benchmarks compare: today's site, an earlier commit's, and a crowded device."""

import io
import subprocess
import sys
import tarfile
from base64 import b64encode
from datetime import date, timedelta
from itertools import islice, product
from random import Random
from typing import NamedTuple

from playwright.sync_api import Page

from engine.records import Record, dump
from family.children.recorded_names import SECONDS, Names, compact
from family.children.roster import MOST, Roster
from family.practice.notes import MOST_DAYS, MOST_WORDS_A_DAY, Practice, Session
from monsters.album import Album, Kept, id_for
from monsters.parts import COLOURS, SLOTS
from pictures.scenes import SCENES
from pictures.stickers import Prizes, stickers_of
from tools.files import ROOT, BuildError, Files
from toys.playroom.room import MOST_MONSTERS, Room, monster_key
from ui.audio import recordings

PREFIX = "piece-by-piece:"
MONSTERS = 200
PHOTO_BYTES = 7000


class Subject(NamedTuple):
    name: str
    site: Files
    stored: tuple[tuple[str, str], ...] = ()
    """What localStorage holds before the first launch."""

    def fill_storage(self, page: Page) -> None:
        """Put the records in localStorage, and fail if the browser has no room for them."""
        page.evaluate(
            "(all) => all.forEach((entry) => localStorage.setItem(...entry))", self.stored
        )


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
    """Return a device full of children, each with a recorded name and all there is to collect."""
    roster = Roster().with_new_children(f"Child {number}" for number in range(MOST))
    name = compact(recordings.wav([0.5, -0.5] * (recordings.RATE * SECONDS // 2)))
    names = Names({child.name: name for child in roster.children})
    belongings = _belongings()
    stored = {"children": roster.record(), "names": names.record()}
    for child in roster.children:
        place = "" if child.id == roster.first else f"child:{child.id}:"
        stored |= {place + name: record for name, record in belongings.items()}
    texts = tuple((PREFIX + name, dump(record)) for name, record in stored.items())
    return Subject(f"{MOST} children", site, texts)


def _belongings() -> dict[str, Record]:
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
    jpeg = b"\xff\xd8\xff" + Random(0).randbytes(PHOTO_BYTES)
    return {
        "gallery": album.record(),
        "stickers": Prizes(stickers, list(SCENES)).record(),
        "playroom": room.record(),
        "practice": Practice(days).record(),
        "photo": {"version": 1, "image": b64encode(jpeg).decode()},
    }
