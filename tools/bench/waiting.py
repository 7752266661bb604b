"""What a screen costs while it waits for a tap, and whether it comes to rest."""

import json

from playwright.sync_api import Browser, Page

from tools.bench.playing import LARGEST, tablet
from tools.bench.subjects import Subject

SECONDS = 5
REST_SECONDS = 62
TOYS = ("book", "playroom", "workshop", "trail")
RUNNING = "document.getAnimations().filter((each) => each.playState === 'running').length"


def run(browser: Browser, subject: Subject) -> None:
    print(
        "\nWaiting for a tap, in % of a core: main thread, raster; then animations after a minute"
    )
    for name, link in LARGEST.items():
        with tablet(browser, subject, link) as page:
            _watch(browser, page, name)
    with tablet(browser, subject, next(iter(LARGEST.values()))) as page:
        page.click(".bar button")
        page.click("dialog .icon-house")
        _watch(browser, page, "home")
        for toy in TOYS:
            page.click(f"[data-home='toy {toy}']")
            _watch(browser, page, toy)
            page.go_back()


def _watch(browser: Browser, page: Page, name: str) -> None:
    page.wait_for_timeout(8000)  # By now the targets have begun to stir.
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
    page.wait_for_timeout(SECONDS * 1000)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    main = {(e["pid"], e["tid"]) for e in events if e["args"].get("name") == "CrRendererMain"}
    on_main = [e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in main]
    raster = [event for event in events if event["name"] == "RasterTask"]
    shares = [sum(e.get("tdur", 0) for e in each) / (SECONDS * 1e4) for each in (on_main, raster)]
    page.wait_for_timeout((REST_SECONDS - 8 - SECONDS) * 1000)
    print(f"  {name:30} {shares[0]:4.1f} {shares[1]:4.1f} {page.evaluate(RUNNING):4}")
