"""Retakes the README's screenshots by playing both games on the real page."""

from random import Random

from playwright.sync_api import Page, sync_playwright

from tools.browser import launch_options
from tools.build import build
from tools.files import ROOT
from tools.pages_host import PagesHost

SHOTS = {
    # The link to play, and what the page shows when it is time for the picture.
    "pick-a-part": (
        "seats=person,easy&pictures=6&auto_collect=1&help=2,0&seed=11&pace=quick",
        ".panel:first-child[aria-current] .won:nth-child(2)",
        "[data-state=glowing]",
    ),
    "make-a-monster": (
        "seats=person,easy&open_hands=1&seed=5&pace=quick",
        ".panel:first-child:has(.filled ~ .filled ~ .filled ~ .filled)",
        "[data-use=play]",
    ),
}


def run() -> None:
    with PagesHost(build()) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        for game, (options, *signs) in SHOTS.items():
            page = browser.new_page(viewport={"width": 1080, "height": 810})
            page.goto(f"{host.url}#game={game}&{options}")
            _play_until(page, signs)
            path = ROOT / f"docs/{game}.jpg"
            page.screenshot(path=path, quality=85)
            page.close()
            print(f"Wrote {path.relative_to(ROOT)}")


def _play_until(page: Page, signs: list[str]) -> None:
    chance = Random(0)
    while not all(page.query_selector(sign) for sign in signs):
        if page.query_selector("[data-screen=result], [data-screen=error]"):
            raise SystemExit(f"The game ended before it showed {signs}. Choose another seed.")
        helped = page.query_selector_all("[data-tap]:is([data-state=glowing], [data-use=play])")
        if targets := helped or page.query_selector_all("[data-tap]"):
            chance.choice(targets).click()
        page.wait_for_timeout(100)
    page.wait_for_timeout(300)
