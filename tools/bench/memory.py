"""How much the tab grows while own pictures go into a file, or come out of one."""

import io
import random
import subprocess
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from math import prod
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, Playwright, sync_playwright

from engine.records import Record, dump
from pictures.own.formats import SIDE, Deck, Media, OwnPicture
from storage.contents import BACKUP, DECK
from tools.browser import SNAPSHOT_KEPT, install_if_missing, launch_options, until
from tools.build import gather, release
from tools.pages_host import PagesHost
from ui.audio import recordings
from ui.geometry import Box

COUNTS = (30, 300)
GRAIN = 78
WATCH_HEAP = """
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    window.heap ??= (made.instance ?? made).exports.memory ?? given[1]?.env?.memory;
    return made;
  };
"""


def run() -> None:
    install_if_missing()
    print("\nPictures  Step              File  Peak growth: tab  browser  WebAssembly heap")
    with sync_playwright() as playwright, PagesHost(release(gather())) as host:
        for count in COUNTS:
            deck = _deck_file(count)
            backup = deck | {"format": BACKUP, "version": 2, "device": {}, "children": []}
            for record, steps in (
                (backup, {"Restore a backup": _restore, "Save a backup": _save_backup}),
                (deck, {"Open a deck": _open_deck, "Save a deck": _save_deck}),
            ):
                with tempfile.TemporaryDirectory() as folder:
                    file = Path(folder, "file.json")
                    size = file.write_text(dump(record), "utf-8")
                    for name, step in steps.items():
                        with _behind_the_gate(playwright, Path(folder), host.url) as page:
                            tab, browser = _peak_growth(page, partial(step, page, file))
                            heap = page.evaluate("heap.buffer.byteLength")
                        print(
                            f"{count:8}  {name:16} {size / 1e6:3.0f} MB {tab / 1e6:13.0f} MB"
                            f" {browser / 1e6:5.0f} MB {heap / 2**20:13.1f} MiB",
                            flush=True,
                        )


def _restore(page: Page, file: Path) -> None:
    page.get_by_label("Restore a backup").set_input_files(file)
    page.click("dialog.arrival .main")
    page.wait_for_selector(".notice:has-text('is restored')")


def _open_deck(page: Page, file: Path) -> None:
    page.get_by_label("Restore a backup").set_input_files(file)
    page.click("dialog.arrival .main")
    page.wait_for_selector(".notice:has-text('is ready')")


def _save_backup(page: Page, like: Path) -> None:
    _download(page, "Save a backup", like)


def _save_deck(page: Page, like: Path) -> None:
    page.get_by_role("button", name="Own pictures").click()
    page.click(".deck-shelf button")
    _download(page, "Save as a file", like)


def _download(page: Page, button: str, like: Path) -> None:
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    if download.value.path().stat().st_size < like.stat().st_size:
        raise SystemExit("The saved file lacks some pictures.")


@contextmanager
def _behind_the_gate(playwright: Playwright, folder: Path, url: str) -> Iterator[Page]:
    """Open the grown-ups' page in a profile on disk, as a private one has databases in memory."""
    launch = playwright.chromium.launch_persistent_context
    with launch(folder / "profile", **launch_options()) as context:
        context.set_default_timeout(600_000)
        context.add_init_script(WATCH_HEAP)
        page = context.pages[0]
        page.goto(url)
        until(page, SNAPSHOT_KEPT)  # Taking it needs memory too.
        page.reload()
        page.get_by_role("button", name="For grown-ups").click()
        factors = page.inner_text(".gate .sum").split()[::2]
        page.fill(".gate input", str(prod(map(int, factors))))
        page.keyboard.press("Enter")
        page.wait_for_selector(".screen.grown-ups")
        page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(2000)
        yield page


def _peak_growth(page: Page, step: Callable[[], None]) -> tuple[int, int]:
    """Measure the growth in resident bytes of the tab, and of the browser, which holds blobs."""
    assert page.context.browser
    devtools = page.context.browser.new_browser_cdp_session()
    kinds = {p["id"]: p["type"] for p in devtools.send("SystemInfo.getProcessInfo")["processInfo"]}
    samples, done = [_resident(kinds)], threading.Event()

    def watch() -> None:
        while not done.wait(0.05):
            samples.append(_resident(kinds))

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        step()
    finally:
        done.set()
        watcher.join()

    def growth(kind: str) -> int:
        watched = [pid for pid in samples[0] if kinds[pid] == kind]
        return max(each.get(pid, 0) - samples[0][pid] for each in samples for pid in watched)

    return growth("renderer"), growth("browser")


def _resident(processes: Iterable[int]) -> dict[int, int]:
    command = ["ps", "-o", "pid=,rss=", "-p", ",".join(map(str, processes))]
    rows = map(str.split, subprocess.check_output(command, text=True).splitlines())
    return {int(pid): int(kibibytes) * 1024 for pid, kibibytes in rows}


def _deck_file(count: int) -> Record:
    """Make a deck in which each picture differs, and has four recordings of a second."""
    chance = random.Random(0)
    voice = recordings.wav([chance.uniform(-1, 1) for _sample in range(recordings.RATE)])
    parts = (Box(0.1, 0.1, 0.3, 0.3),) * 3
    pictures = [OwnPicture(f"own-{n:020x}", (f"No. {n}",) * 4, parts) for n in range(count)]
    media = {picture.id: Media(_noise(chance), (voice,) * 4) for picture in pictures}
    deck = Deck(f"deck-{0:020x}", "All", tuple(media))
    entries = [picture.record() | media[picture.id].record() for picture in pictures]
    return {"format": DECK, "version": 1, "decks": [deck.record()], "pictures": entries}


def _noise(chance: random.Random) -> bytes:
    """A JPEG of about 200 kB."""
    grain = Image.frombytes("RGB", (GRAIN, GRAIN), chance.randbytes(3 * GRAIN**2))
    file = io.BytesIO()
    grain.resize((SIDE, SIDE)).save(file, "jpeg", quality=85)
    return file.getvalue()
