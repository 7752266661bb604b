"""Installing, launching again and publishing, for the tests of what follows a first visit."""

from tools.browser import INSTALLED, until
from tools.build import release

RESUME = "document.dispatchEvent(new Event('visibilitychange'))"
SNAPSHOT_STORE = "piece-by-piece:snapshot:/piece-by-piece/"
SNAPSHOT_COUNT = f"async () => (await (await caches.open('{SNAPSHOT_STORE}')).keys()).length"
EVICT = """async (pattern) => {
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    const doomed = (await cache.keys()).filter(({ url }) => url.match(pattern));
    await Promise.all(doomed.map((request) => cache.delete(request)));
  }
}"""
# The snapshot leaves this note for as long as a launch depends on it.
NOTICE_SNAPSHOT = f"""
    addEventListener("boot:ready", () => {{
      const noted = localStorage["{SNAPSHOT_STORE}"];
      window.started = noted > performance.timeOrigin ? "snapshot" : "plain";
    }}, {{ capture: true }});
"""
NOTICE_REFILL = """
    navigator.serviceWorker.addEventListener("message", ({ data }) => {
      window.isRefilled ||= data.isDone;
    });
"""


def install(page, address=""):
    """Waits for the languages' files too, which the worker fetches once it has taken control."""
    page.add_init_script(NOTICE_REFILL)
    page.goto(address)
    until(page, f"{INSTALLED} && window.isRefilled")


def relaunch(page, address=""):
    """Closes the tab and opens another; returns it once Python is up."""
    tab = page.context.new_page()
    page.close()
    tab.add_init_script(NOTICE_SNAPSHOT)
    tab.goto(address)
    tab.wait_for_function("() => window.started")
    return tab


def next_release(content):
    return release(
        content
        | {
            "index.html": content["index.html"].replace(b"<html", b"<html data-next"),
            "vendor/art.json": content["vendor/art.json"] + b" ",
        }
    )


def is_next_release(page):
    return page.locator("html[data-next]").count() == 1


def resume(page):
    page.evaluate(RESUME)
