"""These tests check that the built app is a PyScript app, in which PyScript's own API works."""

import pytest
from playwright.sync_api import expect

from launches import relaunch
from learner import LESSON, assert_the_lesson_works
from page_python import run_python
from player import link, wait_for_turn
from tools import runtime
from tools.browser import SNAPSHOT_KEPT, until
from tools.build import release
from tools.files import ROOT, read

START = b"""
from pyscript import window

async def start():
    window.boot.ready()
"""


@pytest.fixture
def page(new_page, host):
    return new_page(base_url=host.url, snapshot=True)


def release_of(content, main):
    """Return a release whose whole app is this main.py."""
    sources = read("*.py", under=ROOT / "boot") | {"main.py": main + START}
    return release(content | runtime.app(sources))


def test_pyscript_toml_is_what_puts_the_app_in_place(page, host, content):
    without_files = content["pyscript.toml"].partition(b"[files]")[0]
    host.site = release(content | {"pyscript.toml": without_files})
    page.goto("")
    expect(page.locator("#start-failure")).to_contain_text("No module named 'main'")
    page.close()  # A font may still be on its way when the host stops.


def test_an_app_of_another_release_is_refused_on_a_first_visit(page, host, problems):
    piece = "vendor/code/0.bin"
    host.site[piece] = host.site[piece][:-1] + b"?"
    page.goto("")
    expect(page.locator("#start-failure")).to_contain_text(f"{piece} is damaged")
    page.close()
    problems.clear()


def test_when_and_web_work_on_a_first_visit_and_from_the_snapshot(page, host, content):
    host.site = release_of(content, LESSON)
    page = relaunch(page)
    assert page.evaluate("started") == "plain"
    assert_the_lesson_works(page)
    until(page, SNAPSHOT_KEPT)
    page = relaunch(page)
    assert page.evaluate("started") == "snapshot"
    assert_the_lesson_works(page)


@pytest.mark.parametrize("line", ["document.title = 'Mine'", "web.page.title = 'Mine'"])
def test_a_module_that_uses_the_page_on_import_launches_the_plain_way(page, host, content, line):
    host.site = release_of(content, f"from pyscript import document, web\n{line}\n".encode())
    with page.expect_console_message(lambda message: "is used on import" in message.text):
        page.goto("")
    page = relaunch(page)
    assert (page.evaluate("started"), page.title()) == ("plain", "Mine")


def test_pyscript_does_not_write_out_its_package_at_a_launch(page):
    page.goto(link("pick-a-part"))
    wait_for_turn(page)
    assert run_python(page, "import os; os.path.exists('pyscript')") is False


def test_a_database_that_never_opens_does_not_hold_up_the_launch(page):
    page.add_init_script("IDBFactory.prototype.open = () => ({})")
    page.goto(link("pick-a-part"))
    wait_for_turn(page)
    assert page.evaluate("indexedDB instanceof IDBFactory")
