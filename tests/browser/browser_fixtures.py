"""These fixtures serve the built site and open it in Chromium."""

import threading

import pytest
from playwright.sync_api import expect, sync_playwright

from tools.browser import launch_options
from tools.build import gather, release
from tools.pages_host import PagesHost
from tools.serve import listen

TIMEOUT_MS = 60_000
SMALL_AND_STILL = {"viewport": {"width": 800, "height": 600}, "reduced_motion": "reduce"}

# Each new profile would spend a second on the two pages behind Chromium's address bar. This list
# replaces Playwright's own, so it goes on with the features that get in the way of a test.
UNWANTED_FEATURES = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup AimEnabled AvoidUnnecessaryBeforeUnloadCheckSync
    DestroyProfileOnBrowserClose LensOverlay MediaRouter NetworkTimeServiceQuerying
    OptimizationHints PaintHolding PreconnectToSearch
"""
ARGUMENTS = [
    f"--disable-features={','.join(UNWANTED_FEATURES.split())}",
    # Most pages close before optimising pays, so only their busiest WebAssembly is optimised.
    "--js-flags=--wasm-tiering-budget=300000000",
]
NO_SNAPSHOT = """
  window.Worker = new Proxy(Worker, {
    construct: (RealWorker, [url, options]) =>
      /snapshot/.test(url) ? new MessageChannel().port1 : new RealWorker(url, options),
  });
"""

expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="session")
def url(site):
    """The site's address, under a sub-path as on GitHub Pages."""
    with listen(site.parent, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{site.name}/"
        server.shutdown()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium_options():
    return launch_options() | {"args": ARGUMENTS}


@pytest.fixture(scope="session")
def chromium(playwright, chromium_options):
    browser = playwright.chromium.launch(**chromium_options)
    yield browser
    browser.close()


@pytest.fixture
def problems():
    """Console errors, page errors and outside requests. A test clears those it provokes."""
    found = []
    yield found
    assert not found, "\n".join(found)


@pytest.fixture
def watch(problems):
    """Reports what goes wrong in any page of a browser context to `problems`.

    It returns a function that stops the watching.
    """

    def on_console(message):
        # The browser asks the host for this icon, in its own time, on a page that can name none:
        # the licences, or the service worker's reload.
        if message.type == "error" and not message.location["url"].endswith("/favicon.ico"):
            problems.append(f"console: {message.text} ({message.location['url']})")

    def on_error(event):
        problems.append(f"{event.error}\n{event.error.stack}")

    def watch(context, home):
        def on_request(request):
            if not request.url.startswith((home, "blob:", "data:")):
                problems.append(f"outside request: {request.url}")

        def stop():
            for event, listener in listeners.items():
                context.remove_listener(event, listener)

        listeners = {"console": on_console, "weberror": on_error, "request": on_request}
        for event, listener in listeners.items():
            context.on(event, listener)
        context.set_default_timeout(TIMEOUT_MS)
        return stop

    return watch


@pytest.fixture
def new_page(chromium, url, watch):
    """Opens a blank page in a fresh profile, given any options of Playwright's `new_context`.

    `page.goto("#game=...")` and `page.goto("")` are relative to the site, and
    `page.context.new_page()` is a second tab. The service worker is off unless allowed,
    and no snapshot of Python is taken unless asked for. The page is small and still, as drawing
    it is much of what a test costs.
    """
    contexts = []

    def new_page(*, snapshot=False, **options):
        options = {"base_url": url, "service_workers": "block"} | SMALL_AND_STILL | options
        contexts.append(chromium.new_context(**options))
        watch(contexts[-1], options["base_url"])
        if not snapshot:
            contexts[-1].add_init_script(NO_SNAPSHOT)
        return contexts[-1].new_page()

    yield new_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def content():
    """What a release is made of, for tests that make releases of their own."""
    return gather()


@pytest.fixture
def host(content):
    with PagesHost(release(content)) as host:
        yield host
