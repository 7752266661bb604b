"""How quickly taps are answered on a slow device, and whether memory stays flat."""

import json
import random
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from statistics import median, quantiles

from playwright.sync_api import Browser, CDPSession, Page

from engine.match import Match
from games import GAMES
from tools.bench.launching import PROBE
from tools.bench.subjects import Subject
from tools.browser import SNAPSHOT_KEPT, until
from tools.pages_host import PagesHost

SLOWDOWN = 4
TAPS = 60
TAPS_A_TURN = 10
PRESS_SECONDS = 0.1
LONG_GAME = 3000
FOUR = "seats=person,person,person,person&seed=7&pace=quick"
LARGEST = {
    "Pick-A-Part, 12 pictures": f"#game=pick-a-part&pictures=12&{FOUR}",
    "Make a Monster, 4 open hands": f"#game=make-a-monster&open_hands=1&challenge=1&{FOUR}",
}
QUICK_GAMES = (
    "#game=pick-a-part&seats=person,hard&pictures=3&auto_collect=1&pace=instant",
    "#game=make-a-monster&seats=person,hard&pace=instant",
)
WITH_VOICE_AND_ACTS = "#game=pick-a-part&seats=hard&pictures=3&auto_collect=1&help=2&pace=quick"


def time_taps(browser: Browser, subjects: Sequence[Subject]) -> None:
    """The first subject is today's site."""
    print(f"\nTap to the frame that starts the move: {TAPS} taps, CPU slowed {SLOWDOWN} times")
    for name, link in LARGEST.items():
        with ExitStack() as stack:
            pages = {s.name: stack.enter_context(tablet(browser, s, link)) for s in subjects}
            _time_taps(name, pages)
    today = subjects[0]
    with tablet(browser, today, LARGEST["Pick-A-Part, 12 pictures"]) as page:
        _lengthen_game(page)
        _time_taps(f"Pick-A-Part from move {LONG_GAME}", {today.name: page})


def watch_memory(browser: Browser, subject: Subject) -> None:
    with tablet(browser, subject, QUICK_GAMES[0]) as page:
        _watch_memory(page)


@contextmanager
def tablet(browser: Browser, subject: Subject, link: str) -> Iterator[Page]:
    with (
        PagesHost(subject.site) as host,
        browser.new_context(viewport={"width": 1080, "height": 810}, has_touch=True) as context,
    ):
        page = context.new_page()
        page.add_init_script(path=PROBE)
        page.goto(host.url + link)
        # Players launch from the snapshot on every visit but the first.
        until(page, SNAPSHOT_KEPT)
        subject.fill_storage(page)
        page.reload()
        page.evaluate("probe.playable")
        page.wait_for_timeout(3000)  # A child looks at the table before the first tap.
        yield page


def _time_taps(title: str, pages: dict[str, Page]) -> None:
    """The pages take turns of a few taps. Those that wait are frozen, so as to cost nothing."""
    devtools = {name: page.context.new_cdp_session(page) for name, page in pages.items()}
    chances = {name: random.Random(0) for name in pages}
    for name, page in pages.items():
        page.evaluate("probe.watchPlay()")
        devtools[name].send("Animation.setPlaybackRate", {"playbackRate": 0})
    for _turn in range(TAPS // TAPS_A_TURN):
        for name, page in pages.items():
            _tap(page, devtools[name], chances[name])
    print(f"  {title}")
    for name, page in pages.items():
        found = page.evaluate("probe.findings()")
        times, longest = found["moves"], max(found["tasks"], default=50)
        slow = quantiles(times, n=20, method="inclusive")[-1]
        print(
            f"    {name:12} median {median(times):3.0f} ms, 95% within {slow:3.0f} ms,"
            f" first {times[0]:3.0f} ms, longest task {longest:3.0f} ms"
        )


def _tap(page: Page, devtools: CDPSession, chance: random.Random) -> None:
    # Slowing a page keeps a core busy, so it is slowed only during its turn.
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    for _ in range(TAPS_A_TURN):
        x, y = page.evaluate("(chance) => probe.target(chance)", chance.random())
        for kind, fingers in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
            time.sleep(PRESS_SECONDS)
    page.evaluate("probe.target(0)")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})


def _lengthen_game(page: Page) -> None:
    """Rewrites the save as a game in which nobody has found a pair for a very long time."""
    key = "piece-by-piece:game:pick-a-part"
    save = json.loads(page.evaluate("(key) => localStorage[key]", key))
    match = Match(GAMES[save["game"]], len(save["seats"]), save["seed"], save["options"])
    chance = random.Random(0)
    while len(match.moves) < LONG_GAME:
        before = len(match.moves)
        match.play(chance.choice(match.legal_moves()))
        match.play(chance.choice(match.legal_moves()))
        if match.view(0).open_small:  # a miss
            match.play("turn-back")
        else:
            match.rewind(before)
    save |= {"moves": match.moves, "shuffles": match.shuffles}
    page.evaluate("([key, text]) => { localStorage[key] = text }", [key, json.dumps(save)])
    page.reload()
    page.wait_for_selector(f"body[data-moves='{len(match.moves)}'][data-waiting]", state="attached")


def _watch_memory(page: Page) -> None:
    devtools = page.context.new_cdp_session(page)
    print(
        "\nMemory in one page  WebAssembly heap  Python objects  JavaScript heap  Nodes  Listeners"
    )
    page.touchscreen.tap(540, 30)  # Sound starts only after a real tap.
    for game in range(1, 51):
        # Every fifth game runs at a real pace, so each count is made on the same screen.
        link = QUICK_GAMES[game % 2] if game % 5 else WITH_VOICE_AND_ACTS
        page.evaluate("(link) => probe.playGame(link)", link)
        if game in (5, 25, 50):
            page.wait_for_timeout(3000)
            python = page.evaluate("probe.python()")
            for _ in range(3):
                devtools.send("HeapProfiler.collectGarbage")
            script = devtools.send("Runtime.getHeapUsage")["usedSize"]
            counts = devtools.send("Memory.getDOMCounters")
            print(
                f"  after game {game:<2} {python['heap'] / 2**20:16.1f} MiB {python['objects']:15}"
                f" {script / 2**20:12.1f} MiB {counts['nodes']:6} {counts['jsEventListeners']:10}"
            )
