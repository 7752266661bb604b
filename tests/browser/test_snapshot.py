"""The snapshot only ever speeds a launch up: nothing that goes wrong with it may last."""

from contextlib import suppress

import pytest
from playwright.sync_api import Error

import ipad
from launches import SNAPSHOT_STORE, relaunch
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
    return new_page(base_url=host.url)


def test_an_ipad_takes_it_without_webassembly_gc(new_page, host):
    host.site[WORKER] = CRASH_ON_GC + host.site[WORKER]
    page = new_page(base_url=host.url, **ipad.OPTIONS)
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
