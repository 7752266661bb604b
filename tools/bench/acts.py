"""How many frames a second acts, towers and walks along the trail hold on a slow device."""

from statistics import median

from playwright.sync_api import Browser, Page

from engine.records import dump
from pictures.scenes import SCENES
from tools.bench.playing import SLOWDOWN
from tools.bench.subjects import PROBE
from tools.build import release
from tools.files import Files
from tools.pages_host import PagesHost
from toys.trail.progress import Progress
from toys.trail.stops import STOPS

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
SAMPLES = 5
AN_ACT_BEGINS = """async () => {
  const isAct = ({ effect }) =>
    effect.target.matches(".layer") && effect.getTiming().duration > 2000;
  do await new Promise(requestAnimationFrame);
  while (!document.getAnimations().some(isAct));
}"""
KEEP_PROGRESS = """(progress) => {
  const { child } = JSON.parse(localStorage["piece-by-piece:device:playing"]);
  localStorage[`piece-by-piece:child:${child}:trail`] = progress;
}"""


def run(browser: Browser, content: Files) -> None:
    rates = {}
    with (
        PagesHost(release(content)) as host,
        browser.new_context(viewport={"width": 1080, "height": 810}) as context,
    ):
        page = context.new_page()
        page.add_init_script(path=PROBE)
        page.set_default_timeout(120_000)
        page.goto(host.url)
        page.click("button:has(.icon-book-open)")
        devtools = context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for name, scene in SCENES.items():
            page.get_by_role("button", name=scene.title).wait_for()
            rates[name] = page.evaluate(COUNT_FRAMES)
            page.click(".open-book .next")
        towers, walks = _towers(page), _walks(page, host.url)
    slowest = min(rates, key=lambda name: rates[name])
    print(f"\n{len(rates)} acts with the CPU slowed {SLOWDOWN} times, in frames a second")
    print(f"  median {median(rates.values()):.0f}, slowest {rates[slowest]:.0f} ({slowest})")
    for name, found in {"towers": towers, "walks along the trail": walks}.items():
        print(f"  {len(found)} {name}: median {median(found):.0f}, slowest {min(found):.0f}")


def _towers(page: Page) -> list[float]:
    page.click("button:has(.icon-magic-wand)")
    rates = []
    for _tower in range(SAMPLES):
        page.click("button.die")
        page.evaluate(AN_ACT_BEGINS)
        rates.append(page.evaluate("probe.framesASecond(2)"))
    return rates


def _walks(page: Page, url: str) -> list[float]:
    """Time walks from the ninth stop back to the first."""
    rates, progress = [], dump(Progress({stop.id: 3 for stop in STOPS[:8]}).record())
    page.evaluate(KEEP_PROGRESS, progress)
    for _walk in range(SAMPLES):
        page.goto(f"{url}#trail")
        page.wait_for_selector("[data-screen=trail]")
        page.wait_for_timeout(3000)
        page.eval_on_selector(".stop", "(stop) => stop.click()")
        rates.append(page.evaluate("probe.framesASecond(1.2)"))
        page.wait_for_selector("body:not([data-screen=trail])")
    return rates
