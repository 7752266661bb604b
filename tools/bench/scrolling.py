"""Whether the far end of a long gallery scrolls as quickly as its start."""

import random

from playwright.sync_api import Browser

from engine.records import dump
from monsters.album import Album, Kept
from monsters.parts import COLOURS, SLOTS
from tools.build import release
from tools.files import Files
from tools.pages_host import PagesHost

MONSTERS = 1000
STRETCHES = 10
STORE = "(text) => localStorage.setItem('piece-by-piece:gallery', text)"
SCROLL = """async (wall, share) => {
  const start = performance.now();
  const end = share * (wall.scrollHeight - wall.clientHeight);
  while (wall.scrollTop < end - 1) {
    wall.scrollTop += wall.clientHeight / 3;
    await new Promise(requestAnimationFrame);
  }
  return [performance.now() - start, wall.querySelectorAll(".portrait").length];
}"""


def run(browser: Browser, content: Files) -> None:
    tablet = browser.new_context(viewport={"width": 1080, "height": 810})
    with PagesHost(release(content)) as host, tablet as context:
        page = context.new_page()
        page.goto(host.url)
        page.evaluate(STORE, dump(_album().record()))
        page.get_by_role("button", name="Monster gallery").click()
        page.wait_for_selector(".portrait")
        stretches = [
            page.eval_on_selector(".wall", SCROLL, (n + 1) / STRETCHES) for n in range(STRETCHES)
        ]
    print(f"\nScrolling a gallery of {MONSTERS:,}, for each {MONSTERS // STRETCHES} monsters")
    print("  Milliseconds:", *(f"{time:.0f}" for time, _frames in stretches))
    print("  Frames in the page:", *(frames for _time, frames in stretches))


def _album() -> Album:
    chance, album = random.Random(0), Album()
    for number in range(MONSTERS):
        album.add(Kept(str(number), tuple(chance.choices(COLOURS, k=len(SLOTS))), f"No. {number}"))
    return album
