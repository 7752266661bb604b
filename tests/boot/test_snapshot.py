"""The snapshot only ever speeds a launch up: nothing that goes wrong with it may last."""

from contextlib import suppress

import pytest
from playwright.sync_api import Error

import ipad
from launches import SNAPSHOT_STORE, relaunch
from player import link, moves, tap, wait_for_screen, wait_for_turn
from tablet import BREAK_NEXT_DIALOG
from tools.browser import SNAPSHOT_KEPT, until

WORKER = "boot/snapshot-worker.js"
# The runtime arrives compiled, so all that a worker could compile is Pyodide's GC helper.
CRASH_ON_GC = b"WebAssembly.compile = async () => { throw new Error('WebAssembly GC'); };\n"
COUNT_WORKERS = """
    window.workers = 0;
    window.Worker = class extends Worker { constructor(...all) { super(...all); workers++; } };
    addEventListener("boot:idle", () => setTimeout(() => (window.isIdle = true)));
"""


@pytest.fixture
def page(new_page, host):
    return new_page(base_url=host.url, snapshot=True)


def test_an_ipad_takes_it_without_webassembly_gc(new_page, host):
    host.site[WORKER] = CRASH_ON_GC + host.site[WORKER]
    page = new_page(base_url=host.url, snapshot=True, **ipad.OPTIONS)
    ipad.become_ipad(page.context)
    page.goto("")
    until(page, SNAPSHOT_KEPT)
    assert relaunch(page).evaluate("started") == "snapshot"


def test_a_crash_while_taking_it_is_remembered_but_a_closed_tab_is_not(page, host):
    def workers_started(tab):
        tab.wait_for_function("() => window.isIdle")
        return tab.evaluate("workers")

    host.site[WORKER] = b""  # It never answers.
    page.context.add_init_script(COUNT_WORKERS)
    page.goto("")
    assert workers_started(page) == 1
    page.reload()
    assert workers_started(page) == 1
    with suppress(Error):
        page.goto("chrome://crash")
    assert workers_started(relaunch(page)) == 0


def test_a_clock_that_was_set_back_does_not_keep_it_off(page):
    page.add_init_script(f"localStorage['{SNAPSHOT_STORE}'] = Date.now() + 365 * 24 * 3600e3")
    page.goto("")
    until(page, SNAPSHOT_KEPT)
    assert relaunch(page).evaluate("started") == "snapshot"


def test_play_goes_on_when_no_snapshot_can_be_taken(page, host, problems):
    del host.site["boot/snapshot-worker.js"]
    with page.expect_console_message(lambda message: message.type == "info"):
        page.goto(link("pick-a-part"))
    tap(page)
    assert moves(page) == 1
    assert not page.evaluate(f"async () => Boolean({SNAPSHOT_KEPT})")
    problems.clear()


def test_a_launch_that_the_snapshot_kills_starts_again_without_it(page, problems):
    page.goto("")
    until(page, SNAPSHOT_KEPT)
    page.evaluate(
        """async (name) => {
          const store = await caches.open(name);
          const key = `snapshot?${release.id}`;
          const bytes = await (await store.match(key)).bytes();
          await store.put(key, new Response(bytes.fill(255, 1 << 20)));
        }""",
        SNAPSHOT_STORE,
    )
    page = relaunch(page, link("pick-a-part"))
    assert page.evaluate("performance.getEntriesByType('navigation')[0].type") == "reload"
    assert page.evaluate("started") == "plain"
    wait_for_turn(page)
    problems.clear()


def test_an_error_screen_drops_it_and_home_starts_afresh(page):
    page.goto("")
    until(page, SNAPSHOT_KEPT)
    page = relaunch(page)
    assert page.evaluate("started") == "snapshot"
    page.evaluate(BREAK_NEXT_DIALOG)
    page.get_by_label("For grown-ups").click()
    wait_for_screen(page, "error")
    until(page, f"!({SNAPSHOT_KEPT})")
    with page.expect_event("load"):
        page.get_by_label("Home").click()
    wait_for_screen(page, "home")
    assert page.evaluate("started") == "plain"
