"""How long a frame takes while a card is dragged about on a slow device."""

from itertools import pairwise
from math import cos, sin, tau
from statistics import fmean, quantiles

from playwright.sync_api import Browser, Page

from tools.bench.playing import SLOWDOWN, tablet
from tools.bench.subjects import Subject

STEPS = 180
STEPS_PER_LAP = 60
GAME = "#game=make-a-monster&open_hands=1&free_choice=1&seed=7&pace=quick"
TABLES = {
    "Two monsters": f"{GAME}&seats=person,easy&help=2,2",
    "Four monsters, Challenge": f"{GAME}&seats=person,easy,easy,easy&help=2,2,2,2&challenge=1",
}
WATCH_FRAMES = """() => {
  window.frameTimes = [];
  const note = (time) => {
    frameTimes.push(time);
    requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}"""


def run(browser: Browser, subject: Subject) -> None:
    print(f"\nFrames while a card is dragged, with the CPU slowed {SLOWDOWN} times")
    for name, link in TABLES.items():
        with tablet(browser, subject, link) as page:
            frames = _drag_in_circles(page)
        slow = quantiles(frames, n=20, method="inclusive")[-1]
        print(f"  {name:26} {1000 / fmean(frames):.0f} a second, 95% within {slow:4.1f} ms")


def _drag_in_circles(page: Page) -> list[float]:
    """Carries a card over the monsters and the discards. Returns the time between frames, in ms."""
    page.tap("[data-tap=draw]")
    card = page.wait_for_selector(".held[data-use=play][data-tap]")
    box = card.bounding_box() if card else None
    assert box, "The seed no longer deals a card that helps."
    devtools = page.context.new_cdp_session(page)

    def touch(kind: str, x: float, y: float) -> None:
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})

    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    touch("touchStart", box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.evaluate(WATCH_FRAMES)
    for step in range(STEPS):  # The browser takes one move a frame, which sets the speed.
        angle = tau * step / STEPS_PER_LAP
        touch("touchMove", 480 + 400 * sin(angle), 460 + 280 * cos(angle))
    times: list[float] = page.evaluate("frameTimes")
    assert page.query_selector(".carried"), "The card was never picked up."
    return [later - earlier for earlier, later in pairwise(times)]
