"""How many frames a second each scene's act holds on a slow device."""

from statistics import median

from playwright.sync_api import Browser

from pictures.scenes import SCENES
from tools.bench.playing import SLOWDOWN
from tools.build import release
from tools.files import Files
from tools.pages_host import PagesHost

# Touching the three parts of a page brings on its act, the only long animation of a layer.
COUNT_FRAMES = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const isAct = ({ effect }) =>
    effect.target.matches(".layer") && effect.getTiming().duration > 2500;
  for (const card of document.querySelectorAll(".parts button")) card.click();
  let act;
  while (!(act = document.getAnimations().find(isAct))) await frame();
  await act.ready;
  const start = performance.now();
  let frames = 0;
  for (; act.playState === "running"; frames++) await frame();
  return (1000 * frames) / (performance.now() - start);
}"""


def run(browser: Browser, content: Files) -> None:
    rates = {}
    with (
        PagesHost(release(content)) as host,
        browser.new_context(viewport={"width": 1080, "height": 810}) as context,
    ):
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.goto(host.url)
        page.click("button:has(.icon-book-open)")
        devtools = context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for name, scene in SCENES.items():
            page.get_by_role("button", name=scene.title).wait_for()
            rates[name] = page.evaluate(COUNT_FRAMES)
            page.click(".open-book .next")
    slowest = min(rates, key=lambda name: rates[name])
    print(f"\n{len(rates)} acts with the CPU slowed {SLOWDOWN} times, in frames a second")
    print(f"  median {median(rates.values()):.0f}, slowest {rates[slowest]:.0f} ({slowest})")
