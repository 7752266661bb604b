"""How soon an installed app shows a game that was left, and answers a tap on a cover."""

import time
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import product
from statistics import median

from playwright.sync_api import BrowserContext, Page

from tools.bench.subjects import FORGET_TABLE, PROBE

LINK = "#game=pick-a-part&seats=person,easy&pictures=4&auto_collect=1&seed=7"


def run(profile: BrowserContext, urls: Mapping[str, str], rounds: int) -> None:
    """Time each site in turn. They must be installed in the profile."""
    times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for url in urls.values():
        with _tab(profile, url + LINK):
            pass
    for _round, (name, url) in product(range(rounds), urls.items()):
        with _tab(profile, url) as page:
            times["A resumed table is seen"][name].append(_wait(page, "probe.seen"))
            times["It is playable"][name].append(_wait(page, "probe.playable"))
            page.evaluate(FORGET_TABLE)
        with _tab(profile, url, tapping="pick-a-part") as page:
            times["From an early tap on a cover to its table"][name].append(
                _wait(page, "probe.afterTap")
            )
    for title, by_name in times.items():
        print(f"\n{title}, median of {rounds}")
        for name, found in by_name.items():
            print(f"  {name:34} {median(found):5.0f} ms")
    for url in urls.values():
        with _tab(profile, url) as page:
            _wait(page, "probe.playable")
            page.evaluate(FORGET_TABLE)


@contextmanager
def _tab(profile: BrowserContext, url: str, tapping: str = "") -> Iterator[Page]:
    with profile.new_page() as page:
        page.add_init_script(path=PROBE)
        if tapping:
            page.add_init_script(f"window.coverToTap = {tapping!r}")
        time.sleep(0.5)  # for the last tab to finish closing
        page.goto(url, wait_until="commit")
        yield page
        _wait(page, "probe.playable")
        page.goto("about:blank")


def _wait(page: Page, moment: str) -> float:
    return float(page.evaluate(f"probe.withinAMinute({moment})"))
