"""These tests run `python3 run.py dev`, and so show that the app needs none of our launch code."""

import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from learner import LESSON, assert_the_lesson_works
from manual import examples
from player import SHORT_GAMES, link, moves, play_to_the_end, wait_for_screen, wait_for_turn
from tools.files import ROOT

FETCHED = "performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname)"


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    """A copy of the project lets the tests edit the sources."""
    copy = tmp_path_factory.mktemp("dev") / "copy"
    left_out = shutil.ignore_patterns(".*", "node_modules", "vendor", "tests")
    shutil.copytree(ROOT, copy, ignore=left_out)
    if (ROOT / "vendor/cache").exists():
        shutil.copytree(ROOT / "vendor/cache", copy / "vendor/cache")
    (copy / "node_modules").symlink_to(ROOT / "node_modules")
    return copy


@pytest.fixture(scope="module")
def address(copy):
    command = [sys.executable, "-m", "tools", "dev", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=copy, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.fixture
def page(new_page, address):
    return new_page(base_url=address, service_workers="allow", snapshot=True)


@pytest.fixture
def add_to(copy):
    """Adds text to a file of the copy, which may be a new one, until the test ends."""
    originals = {}

    def add_to(name, text):
        path = copy / name
        originals[path] = path.read_bytes() if path.exists() else None
        path.write_bytes((originals[path] or b"") + text)

    yield add_to
    for path, original in originals.items():
        if original is None:
            path.unlink()
        else:
            path.write_bytes(original)


@pytest.mark.parametrize("game", SHORT_GAMES)
def test_a_game_plays_to_its_end_on_stock_pyscript(page, game):
    page.add_init_script("""
        performance.setResourceTimingBufferSize(5000);
        addEventListener("boot:idle", () => setTimeout(() => (window.isIdle = true)));
    """)
    page.goto(link(game, **({"help": "2,2"} if game == "make-a-monster" else {})))
    wait_for_turn(page)
    play_to_the_end(page)

    page.wait_for_function("() => window.isIdle")
    fetched = set(page.evaluate(FETCHED))
    assert {"/pyscript.toml", "/py/main.py", "/vendor/pyodide/python_stdlib.zip"} <= fetched
    assert {name for name in fetched if "/boot/" in name} == {
        "/boot/stand-in.js",
        "/boot/page.js",
        "/boot/dev.js",
    }
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert not [name for name in page.evaluate("caches.keys()") if "snapshot" in name]


def test_a_reload_shows_new_and_edited_files(page, add_to):
    page.goto("")
    wait_for_screen(page, "home")
    add_to("py/lesson.py", LESSON)
    add_to("py/main.py", b"import lesson\n")
    add_to("css/lesson.css", b"#greeting { font-size: 77px }")
    add_to("css/base.css", b"#greeting { color: rgb(1, 2, 3) }")
    page.reload()
    wait_for_screen(page, "home")
    assert_the_lesson_works(page)
    expect(page.locator("#greeting")).to_have_css("font-size", "77px")
    expect(page.locator("#greeting")).to_have_css("color", "rgb(1, 2, 3)")


def test_a_traceback_shows_its_source(page, add_to):
    add_to("py/main.py", b"sweets_each = 12 / 0\n")
    page.goto("")
    details = page.locator("#start-failure pre")
    expect(details).to_contain_text("sweets_each = 12 / 0")
    expect(details).to_contain_text('main.py", line')


def test_the_tutorial_works_as_it_is_written(page, add_to):
    [game] = [text for text in examples("tutorial", "") if text.startswith("#game=")]
    page.goto(game.strip())
    page.locator('[data-tap="large 0"]').click()
    expect(page.locator("body")).to_have_attribute("data-moves", "1")
    page.reload()
    wait_for_turn(page)
    assert moves(page) == 1

    module, last_line = examples("tutorial", "python")
    [style] = examples("tutorial", "css")
    add_to("py/hello.py", module.encode())
    add_to("py/main.py", last_line.encode())
    add_to("css/base.css", style.encode())
    for picture in ("pause", "house"):
        page.locator(f"button:has(.icon-{picture})").click()
    wait_for_screen(page, "home")
    page.reload()
    wait_for_screen(page, "home")
    page.locator("#home h1").click()
    greeting = page.get_by_text("Hello from Python!")
    expect(greeting).to_be_in_viewport()
    expect(greeting).to_have_css("color", "rgb(220, 20, 60)")
