"""Launch times beside a stock hello-world PyScript page, and the size of downloads."""

import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from statistics import median

from playwright.sync_api import Browser, BrowserContext

from tools import runtime
from tools.bench import resuming
from tools.bench.subjects import FORGET_TABLE, PROBE, Subject
from tools.browser import INSTALLED, SNAPSHOT_KEPT, UPDATE_WAITING, launch_options, until
from tools.build import release
from tools.files import Files, read
from tools.pages_host import PagesHost

ROUNDS = 7
LINK = "#game=pick-a-part&seats=person,easy&pictures=4&auto_collect=1&pace=instant"
STOCK_PAGE = b"""<!doctype html>
<script type="module" src="core.js"></script>
<body>
<script type="py" config='{"interpreter": "./pyodide.mjs"}'>
from pyscript import display, document
display("Hello, world")
document.body.setAttribute("data-waiting", "")
</script>
"""


def run(browser: Browser, content: Files, subjects: Sequence[Subject]) -> None:
    """Time each subject's launches. The first is today's site, as built from `content`."""
    stock = read("*.js", under=runtime.PYSCRIPT / "dist") | read("p*", under=runtime.PYODIDE)
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        theirs = stack.enter_context(PagesHost(stock | {"index.html": STOCK_PAGE}, compress=True))
        hosts = {
            each.name: stack.enter_context(PagesHost(each.site, compress=True)) for each in subjects
        }
        today = hosts[subjects[0].name]
        launches = {"stock": (theirs.url, "playable")}
        launches |= {f"{name}, to a table": (h.url + LINK, "playable") for name, h in hosts.items()}
        launches |= {f"{name}, to the home screen": (h.url, "home") for name, h in hosts.items()}

        def open_profile() -> BrowserContext:
            return browser.browser_type.launch_persistent_context(folder, **launch_options())

        def first_visit(url: str, moment: str) -> float:
            with browser.new_context() as context:
                return _launch(context, url, moment)

        def cold_start(url: str, moment: str) -> float:
            with open_profile() as profile:
                return _launch(profile, url, moment)

        with open_profile() as profile:
            for subject in subjects:
                _install(profile, hosts[subject.name], subject)
            _linger(profile, theirs.url)
            _compare("Installed, in a new tab", partial(_launch, profile), launches)
            urls = {name: host.url for name, host in hosts.items()}
            resuming.run(profile, urls, ROUNDS)
        tables = {name: launch for name, launch in launches.items() if launch[1] == "playable"}
        _compare("Installed, in a new browser with its profile on disk", cold_start, tables)
        crowds = tuple(subject.name for subject in subjects if subject.stored)
        fresh = {name: each for name, each in launches.items() if not name.startswith(crowds)}
        _compare("First visit", first_visit, fresh)
        with open_profile() as profile:
            print("\nDownload for a release that changes our page, styles, scripts and")
            for what, folder in {"one folder of Python": "games/", "all our Python": ""}.items():
                print(f"  {what:34} {_update(profile, today, content, folder):.2f} MB")


def _install(profile: BrowserContext, host: PagesHost, subject: Subject) -> None:
    with profile.new_page() as page:
        page.add_init_script(path=PROBE)
        page.goto(host.url + LINK)
        page.evaluate("probe.playable")
        first_game = _megabytes(host)
        until(page, INSTALLED)
        until(page, SNAPSHOT_KEPT)
        subject.fill_storage(page)
    _linger(profile, host.url, playing=LINK)
    if subject.stored:
        size = sum(len(key + text) for key, text in subject.stored) / 1e6
        print(f"{subject.name}: {size:.2f} million characters in localStorage")
    else:
        downloads = f"{first_game:.2f} MB before the first game, {_megabytes(host):.2f} MB in all"
        print(f"{subject.name}: {downloads}")


def _linger(profile: BrowserContext, url: str, playing: str | None = None) -> None:
    """Stay on a page until Chromium keeps its compiled WebAssembly, after about ten seconds.

    It must also have had work to do. A stock page's start is enough, but a snapshot's is not.
    """
    with profile.new_page() as page:
        page.add_init_script(path=PROBE)
        page.goto(url)
        if playing:
            page.evaluate("(link) => probe.playGame(link)", playing)
        page.wait_for_timeout(12_000)


def _launch(context: BrowserContext, url: str, moment: str) -> float:
    """Time a launch in seconds, in a new tab, as a reload would reuse compiled code."""
    with context.new_page() as page:
        page.add_init_script(path=PROBE)
        time.sleep(0.5)  # for the last tab to finish closing
        page.goto(url, wait_until="commit")
        seconds = float(page.evaluate(f"probe.withinAMinute(probe.{moment})")) / 1000
        # Closed any sooner, the launch would count as one that died, and lose its snapshot.
        page.wait_for_selector("body:not([data-screen=loading])", state="attached")
        page.evaluate(FORGET_TABLE)
        return seconds


def _compare(
    title: str, launch: Callable[[str, str], float], launches: dict[str, tuple[str, str]]
) -> None:
    """Time the launches in turn, so that all meet the same load. The first is the yardstick."""
    times = defaultdict(list)
    for _ in range(ROUNDS):
        for name, (url, moment) in launches.items():
            times[name].append(launch(url, moment))
    yardstick = median(next(iter(times.values())))
    print(f"\n{title}, median of {ROUNDS}")
    for name, seconds in times.items():
        print(f"  {name:34} {median(seconds):5.2f} s   {median(seconds) / yardstick:.2f} of stock")


def _megabytes(host: PagesHost) -> float:
    return sum(size for _, size in host.sent) / 1e6


def _update(profile: BrowserContext, host: PagesHost, content: Files, folder: str) -> float:
    """Return the megabytes fetched for a release that changes every module in a folder."""
    mark = f"CHANGED = {folder!r}\n".encode()
    sources = runtime.app_sources()
    sources |= {name: text + mark for name, text in sources.items() if name.startswith(folder)}
    ours = ("index.html", "vendor/style.css", "boot/")
    changed = {
        name: data + b"\n" * (len(folder) + 1)
        for name, data in content.items()
        if name.startswith(ours)
    }
    host.site, host.sent = release(content | changed | runtime.app(sources)), []
    with profile.new_page() as page:
        page.goto(host.url + LINK)
        until(page, UPDATE_WAITING)
    time.sleep(2)  # With no tab left, the update takes over.
    return _megabytes(host)
