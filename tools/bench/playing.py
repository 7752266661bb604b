"""How quickly taps are answered on a slow device, and whether memory stays flat."""

import json
import random
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from engine.match import Match
from games import GAMES
from tools.bench.launching import PROBE
from tools.browser import SNAPSHOT_KEPT, until
from tools.build import release
from tools.files import Files
from tools.pages_host import PagesHost

SLOWDOWN = 4
TAPS = 60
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


def run(browser: Browser, content: Files) -> None:
    with PagesHost(release(content)) as host:
        print(f"\n{TAPS} taps with the CPU slowed {SLOWDOWN} times")
        animated: set[str] = set()
        for name, link in LARGEST.items():
            with _tablet(browser, host.url + link) as page:
                animated |= _time_taps(page, name)
        with _tablet(browser, host.url + LARGEST["Pick-A-Part, 12 pictures"]) as page:
            _lengthen_game(page)
            animated |= _time_taps(page, f"The same cards, from move {LONG_GAME}")
        print(f"  Animated: {', '.join(sorted(animated))}")
        with _tablet(browser, host.url + QUICK_GAMES[0]) as page:
            _watch_memory(page)


@contextmanager
def _tablet(browser: Browser, url: str) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 1080, "height": 810}, has_touch=True) as context:
        page = context.new_page()
        page.add_init_script(path=PROBE)
        page.goto(url)
        # Players launch from the snapshot on every visit but the first.
        until(page, SNAPSHOT_KEPT)
        page.reload()
        page.evaluate("probe.playable")
        yield page


def _time_taps(page: Page, name: str) -> set[str]:
    """Prints the timings, and returns the properties that were animated."""
    chance = random.Random(0)
    devtools = page.context.new_cdp_session(page)

    def tap(times: int) -> None:
        for _ in range(times):
            x, y = page.evaluate("(chance) => probe.target(chance)", chance.random())
            for kind, fingers in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
                time.sleep(PRESS_SECONDS)
        page.wait_for_timeout(1000)

    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate("probe.watchPlay()")
    tap(TAPS)
    found = page.evaluate("probe.findings()")
    print(f"  {name}")
    for label, times in (("first changed frame", found["taps"]), ("move shown", found["moves"])):
        slow = quantiles(times, n=20, method="inclusive")[-1]
        print(f"    tap to {label:20} median {median(times):3.0f} ms, 95% within {slow:3.0f} ms")
    longest = f"{max(found['tasks']):.0f} ms" if found["tasks"] else "under 50 ms"
    print(f"    longest task {longest}; {sum(ms > 100 for ms in found['tasks'])} over 100 ms")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    page.evaluate("probe.watchAnimations()")
    tap(TAPS // 5)
    return set(page.evaluate("probe.findings().animated"))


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
    for game in range(1, 51):
        # The 5th and the 50th are the same game, so that both end on the same kind of screen.
        page.evaluate("(link) => probe.playGame(link)", QUICK_GAMES[game % 5 % 2])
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
