"""What the browser benchmarks compare: today's site, an earlier commit's, and a crowded device."""

import io
import subprocess
import sys
import tarfile
from base64 import b64encode
from itertools import islice, product
from random import Random
from typing import NamedTuple

from playwright.sync_api import Page

from engine.children import MOST, Roster
from engine.records import dump
from games.make_a_monster.cards import COLOURS, SLOTS
from games.make_a_monster.gallery.album import Album, Kept, id_for
from tools.files import ROOT, BuildError, Files

PREFIX = "piece-by-piece:"
MONSTERS = 200
PHOTO_BYTES = 7000


class Subject(NamedTuple):
    name: str
    site: Files
    stored: tuple[tuple[str, str], ...] = ()
    """What localStorage holds before the first launch."""

    def fill_storage(self, page: Page) -> None:
        """It fails if the browser has no room for it all."""
        page.evaluate(
            "(all) => all.forEach((entry) => localStorage.setItem(...entry))", self.stored
        )


def earlier(commit: str) -> Subject:
    """Built by that commit's own run.py, and kept in vendor/ for next time."""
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
    """As many children as fit, each with a photo, a long gallery and a full playroom."""
    roster = Roster().with_new_children(f"Child {number}" for number in range(MOST))
    album = Album()
    for number, parts in enumerate(islice(product(COLOURS, repeat=len(SLOTS)), MONSTERS)):
        album.add(Kept(id_for(f"{2**53 - number}.0", parts), parts, f"Wobblesocks {number}"))
    jpeg = b"\xff\xd8\xff" + Random(0).randbytes(PHOTO_BYTES)
    belongings = {
        "gallery": album.record(),
        "photo": {"version": 1, "image": b64encode(jpeg).decode()},
    }
    stored = {"children": roster.record()}
    for child in roster.children:
        place = "" if child.id == roster.first else f"child:{child.id}:"
        stored |= {place + name: record for name, record in belongings.items()}
    texts = tuple((PREFIX + name, dump(record)) for name, record in stored.items())
    return Subject(f"{MOST} children", site, texts)
