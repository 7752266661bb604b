"""Launch times beside a stock hello-world PyScript page, and the size of downloads."""

import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, BrowserContext

from tools import runtime
from tools.browser import INSTALLED, SNAPSHOT_KEPT, UPDATE_WAITING, launch_options, until
from tools.build import release
from tools.files import Files, read
from tools.pages_host import PagesHost

ROUNDS = 7
PROBE = Path(__file__).with_name("probe.js")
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


def run(browser: Browser, content: Files) -> None:
    stock = read("*.js", under=runtime.PYSCRIPT / "dist") | read("p*", under=runtime.PYODIDE)
    with (
        PagesHost(release(content), compress=True) as ours,
        PagesHost(stock | {"index.html": STOCK_PAGE}, compress=True) as theirs,
        tempfile.TemporaryDirectory() as folder,
        browser.browser_type.launch_persistent_context(folder, **launch_options()) as profile,
    ):
        with profile.new_page() as page:
            page.add_init_script(path=PROBE)
            page.goto(ours.url + LINK)
            page.evaluate("probe.playable")
            first_game = _megabytes(ours)
            until(page, INSTALLED)
            until(page, SNAPSHOT_KEPT)
        everything = _megabytes(ours)
        _launch(profile, theirs.url, "playable")

        def first_visit(url: str, moment: str) -> float:
            with browser.new_context() as context:
                return _launch(context, url, moment)

        _compare(
            {
                "stock, first visit": lambda: first_visit(theirs.url, "playable"),
                "first visit to a playable table": lambda: first_visit(ours.url + LINK, "playable"),
                "first visit to the home screen": lambda: first_visit(ours.url, "home"),
            }
        )
        _compare(
            {
                "stock, cached": lambda: _launch(profile, theirs.url, "playable"),
                "installed, to a playable table": lambda: _launch(
                    profile, ours.url + LINK, "playable"
                ),
                "installed, to the home screen": lambda: _launch(profile, ours.url, "home"),
            }
        )
        print(f"\nDownload before the first game       {first_game:5.2f} MB")
        print(f"Download for offline use, in all     {everything:5.2f} MB")
        print(f"Download for a change to our code    {_update(profile, ours, content):5.2f} MB")


def _launch(context: BrowserContext, url: str, moment: str) -> float:
    """Seconds from the start of navigation. A new tab, as a reload would reuse compiled code."""
    with context.new_page() as page:
        page.add_init_script(path=PROBE)
        time.sleep(0.5)  # for the last tab to finish closing
        page.goto(url, wait_until="commit")
        seconds = float(page.evaluate(f"probe.{moment}")) / 1000
        # Closed any sooner, the launch would count as one that died, and lose its snapshot.
        page.wait_for_selector("body:not([data-screen=loading])", state="attached")
        return seconds


def _compare(launches: dict[str, Callable[[], float]]) -> None:
    """Takes them in turn, so that all meet the same load. The first is the yardstick."""
    times = defaultdict(list)
    for _ in range(ROUNDS):
        for name, launch in launches.items():
            times[name].append(launch())
    yardstick = median(next(iter(times.values())))
    print(f"\nLaunch, median of {ROUNDS}")
    for name, seconds in times.items():
        print(f"  {name:34} {median(seconds):5.2f} s   {median(seconds) / yardstick:.2f} of stock")


def _megabytes(host: PagesHost) -> float:
    return sum(size for _, size in host.sent) / 1e6


def _update(profile: BrowserContext, host: PagesHost, content: Files) -> float:
    """Changes the Python, the stylesheet, the page and every script of ours."""
    sources = runtime.app_sources()
    sources["main.py"] += b"CHANGED = True\n"
    ours = ("index.html", "vendor/style.css", "boot/")
    changed = {name: data + b"\n" for name, data in content.items() if name.startswith(ours)}
    host.site, host.sent = release(content | changed | runtime.app(sources)), []
    with profile.new_page() as page:
        page.goto(host.url + LINK)
        until(page, UPDATE_WAITING)
    return _megabytes(host)
