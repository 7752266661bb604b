"""How soon a clip starts after its cue, which is the moment when its caption is written."""

import random
from statistics import median

from playwright.sync_api import Browser

from tools.browser import until
from tools.build import release
from tools.files import Files
from tools.pages_host import PagesHost

CLIPS = 20
GAME = "#game=pick-a-part&seats=person&pictures=12&seed=7&pace=quick"
PACK_KEPT = "caches.match('vendor/voices/en.pack')"
# Only a clip that finds the voice at rest is timed, since the others wait their turn on purpose.
WATCH = """() => {
  Object.assign(window, { delays: [], quietFrom: 0 });
  let cue = null;
  // The opening line may have had no clip, as it comes before the tap that lets sound start.
  addEventListener("pointerdown", () => (cue = null), true);
  const { append } = Element.prototype;
  Element.prototype.append = function (...children) {
    if (this.role === "log" && performance.now() > quietFrom) cue ??= performance.now();
    append.apply(this, children);
  };
  const decoded = new WeakSet();
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = async function (data) {
    const buffer = await decodeAudioData.call(this, data);
    decoded.add(buffer);
    return buffer;
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    start.apply(this, times);
    if (!decoded.has(this.buffer)) return;
    if (cue) delays.push(performance.now() - cue);
    cue = null;
    quietFrom = performance.now() + this.buffer.duration * 1000 + 500;
  };
}"""


def run(browser: Browser, content: Files, clips: int = CLIPS) -> None:
    print(f"\nFrom a caption to the start of its clip, over {clips} clips")
    for slowdown in (1, 4):
        with PagesHost(release(content)) as host, browser.new_context() as context:
            page, chance = context.new_page(), random.Random(0)
            page.goto(host.url + GAME)
            until(page, PACK_KEPT)
            page.evaluate(WATCH)
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            while len(delays := page.evaluate("delays")) < clips:
                page.wait_for_selector("body[data-waiting]", state="attached")
                until(page, "performance.now() > quietFrom")
                chance.choice(page.locator("[data-tap]").all()).click(force=True)
                page.wait_for_timeout(1000)
            print(
                f"  CPU slowed {slowdown} times: "
                f"median {median(delays):3.0f} ms, longest {max(delays):3.0f} ms"
            )
