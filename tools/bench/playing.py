"""How quickly taps are answered on a slow device, and whether memory stays flat."""

import json
import random
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import product
from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from engine.match import Match
from games import GAMES
from tools.bench.subjects import PROBE, Subject
from tools.browser import SNAPSHOT_KEPT, until
from tools.pages_host import PagesHost

SLOWDOWN = 4
ROUNDS = 2
TAPS_A_ROUND = 15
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


class Timings(NamedTuple):
    """The times of one run of taps, in milliseconds."""

    moves: list[float]
    tasks: list[float]


def time_taps(browser: Browser, subjects: Sequence[Subject]) -> None:
    """Time taps on each subject in turn, one page at a time. The first is today's site."""
    taps = ROUNDS * TAPS_A_ROUND
    print(f"\nTap to the frame that starts the move: {taps} taps, CPU slowed {SLOWDOWN} times")
    for title, link in LARGEST.items():
        rounds = defaultdict(list)
        for number, subject in product(range(ROUNDS), subjects):
            with tablet(browser, subject, link) as page:
                rounds[subject.name].append(_tap(page, random.Random(number)))
        _report(title, rounds)
    today = subjects[0]
    for title, link in LARGEST.items():
        with_edges = []
        for number in range(ROUNDS):
            with tablet(browser, today, f"{link}&round_table=1") as page:
                with_edges.append(_tap(page, random.Random(number)))
        _report(f"{title}, round the table", {today.name: with_edges})
    with tablet(browser, today, LARGEST["Pick-A-Part, 12 pictures"]) as page:
        _lengthen_game(page)
        _report(f"Pick-A-Part from move {LONG_GAME}", {today.name: [_tap(page, random.Random(0))]})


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
        page.goto("about:blank")
        page.goto(host.url + link)  # The game so far belonged to a child who may now be gone.
        page.evaluate("probe.withinAMinute(probe.playable)")
        page.wait_for_timeout(3000)  # A child looks at the table before the first tap.
        yield page


def _tap(page: Page, chance: random.Random) -> Timings:
    devtools = page.context.new_cdp_session(page)
    page.evaluate("probe.watchPlay()")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    for _ in range(TAPS_A_ROUND):
        x, y = page.evaluate("(chance) => probe.target(chance)", chance.random())
        for kind, fingers in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
            time.sleep(PRESS_SECONDS)
    page.evaluate("probe.target(0)")
    return Timings(**page.evaluate("probe.findings()"))


def _report(title: str, rounds: Mapping[str, list[Timings]]) -> None:
    print(f"  {title}")
    for name, found in rounds.items():
        times = [move for each in found for move in each.moves]
        slow = quantiles(times, n=20, method="inclusive")[-1]
        first = median(each.moves[0] for each in found)
        longest = max((task for each in found for task in each.tasks), default=50)
        print(
            f"    {name:12} median {median(times):3.0f} ms, 95% within {slow:3.0f} ms,"
            f" first {first:3.0f} ms, longest task {longest:3.0f} ms"
        )


def _lengthen_game(page: Page) -> None:
    """Rewrites the save as a game in which nobody has found a pair for a very long time."""
    key = page.evaluate("Object.keys(localStorage).find((key) => /:game:pick-a-part$/.test(key))")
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
