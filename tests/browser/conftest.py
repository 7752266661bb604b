import threading

import pytest
from playwright.sync_api import expect, sync_playwright

from tools.browser import launch_options
from tools.build import gather, release
from tools.pages_host import PagesHost
from tools.serve import listen

TIMEOUT_MS = 60_000
TABLET = {"width": 1080, "height": 810}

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
def chromium(playwright):
    browser = playwright.chromium.launch(**launch_options())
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
    """Reports what goes wrong in any page of a browser context to `problems`."""

    def on_console(message):
        if message.type == "error":
            problems.append(f"console: {message.text} ({message.location['url']})")

    def watch(context, home):
        def on_request(request):
            if not request.url.startswith((home, "blob:", "data:")):
                problems.append(f"outside request: {request.url}")

        context.set_default_timeout(TIMEOUT_MS)
        context.on("console", on_console)
        context.on("weberror", lambda event: problems.append(f"{event.error}\n{event.error.stack}"))
        context.on("request", on_request)

    return watch


@pytest.fixture
def new_page(chromium, url, watch):
    """Opens a blank page in a fresh profile, given any options of Playwright's `new_context`.

    `page.goto("#game=...")` and `page.goto("")` are relative to the site, and
    `page.context.new_page()` is a second tab. The service worker is off unless allowed.
    """
    contexts = []

    def new_page(**options):
        options = {"base_url": url, "viewport": TABLET, "service_workers": "block"} | options
        contexts.append(chromium.new_context(**options))
        watch(contexts[-1], options["base_url"])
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
