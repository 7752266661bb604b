"""What the page does before Python is up, and when Python cannot start."""

import json

import pytest
from playwright.sync_api import expect

from player import link, play_to_the_end, wait_for_screen, wait_for_turn
from tools import runtime
from tools.build import AS_WRITTEN, release
from tools.files import read

WASM = "pyodide.asm.wasm"
MISSING_PICTURES = """async () => {
  const images = [...document.images];
  const patience = new Promise((resolve) => setTimeout(resolve, 10000));
  await Promise.race([Promise.allSettled(images.map((image) => image.decode())), patience]);
  return images.filter((image) => !image.naturalWidth).map((image) => image.outerHTML);
}"""


def failure(page):
    return page.locator("#start-failure:visible")


def assert_pictures_load(page):
    assert page.locator(".screen:not([hidden]) img").count()
    assert page.evaluate(MISSING_PICTURES) == []


def test_a_tap_before_python_is_up_shows_at_once_and_outlasts_a_stalled_download(page):
    held = []
    page.route(f"**/{WASM}", lambda route: held.append(route))
    page.add_init_script("""
        const { setTimeout } = window;
        window.setTimeout = (call, ms, ...rest) => {
          if (rest[0] === "stalled") window.runOutOfPatience = () => call(...rest);
          return setTimeout(call, ms, ...rest);
        };
    """)
    page.goto("")
    cover = page.locator("[data-home='play pick-a-part']")
    cover.click()
    assert "pressed" in cover.get_attribute("class")
    page.wait_for_function("() => document.querySelector('progress').value > 0.2")
    assert page.locator("progress").evaluate("bar => bar.value") < 0.5  # most is held back

    shown = page.evaluate("() => (runOutOfPatience(), document.body.innerText)")
    assert "taking too long" in shown and "Try again" in shown

    held[0].continue_()
    page.wait_for_selector("body[data-screen=warm-up]")
    expect(page.locator("#start-progress:visible, #start-failure:visible")).to_have_count(0)


@pytest.mark.parametrize(
    ("device", "stored", "language", "direction"),
    [
        ("pt-BR", None, "pt", "ltr"),
        ("ja", "{damaged", "en", "ltr"),
        ("de", json.dumps({"language": "ar"}), "ar", "rtl"),
        ("de", json.dumps({"language": ["xx"]}), "de", "ltr"),
    ],
)
def test_the_first_screen_speaks_the_right_language(
    new_page, host, device, stored, language, direction
):
    description = json.loads(host.site["vendor/release.js"].partition(b"=")[2].rstrip(b";\n"))
    description["languages"] = [[code, code, "ltr"] for code in ("en", "de", "pt")]
    description["languages"].append(["ar", "ar", "rtl"])
    description["messages"] = {code: {"Piece by Piece": code} for code in ("en", "de", "pt", "ar")}
    host.site["vendor/release.js"] = f"self.release = {json.dumps(description)}".encode()
    host.site["boot/launch.js"] = b""
    page = new_page(base_url=host.url, locale=device)
    if stored:
        page.add_init_script(
            f"localStorage['piece-by-piece:device:settings'] = {json.dumps(stored)}"
        )
    page.goto("")
    assert page.locator("#home h1").text_content() == language
    assert page.locator("html").get_attribute("lang") == language
    assert page.locator("html").get_attribute("dir") == direction


def test_an_unbuilt_copy_says_how_to_build(new_page, host, problems):
    host.site = read(*AS_WRITTEN)
    page = new_page(base_url=host.url)
    page.goto("")
    expect(failure(page)).to_contain_text("python3 run.py", use_inner_text=True)
    page.close()
    problems.clear()


def test_opened_from_a_folder_it_points_to_the_single_file(new_page, site, problems):
    page = new_page(base_url=f"{site.as_uri()}/")
    page.goto("index.html")
    expect(failure(page)).to_contain_text("piece-by-piece.html", use_inner_text=True)
    page.close()
    problems.clear()


@pytest.mark.parametrize("name", ["index.html", "piece-by-piece.html"])
def test_an_old_browser_is_told_so(page, name):
    page.add_init_script("delete window.DecompressionStream")
    page.goto(name)
    expect(failure(page)).to_contain_text("too old", use_inner_text=True)


def test_a_damaged_runtime_is_named_and_a_retry_gets_past_the_cache(new_page, host, problems):
    [(name, good)] = [file for file in host.site.items() if file[0].endswith(WASM)]
    host.site[name] = good[:-1] + b"?"
    page = new_page(base_url=host.url)
    page.goto("")
    expect(failure(page)).to_contain_text(f"{WASM} is damaged", use_inner_text=True)
    assert page.locator("body").get_attribute("data-screen") == "error"

    host.site[name] = good
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    wait_for_screen(page, "home")
    problems.clear()


def test_a_traceback_names_the_file_and_line(new_page, host, content):
    broken = runtime.app({"main.py": b"async def start():\n    1 / 0\n"})
    host.site = release(content | broken)
    page = new_page(base_url=host.url)
    page.goto("")
    expect(failure(page)).to_contain_text('File "main.py", line 2, in start')
    page.close()  # A font may still be on its way when the host stops.


def test_python_starts_with_site_data_blocked(new_page):
    page = new_page(service_workers="allow")
    page.add_init_script("""
        const block = (owner, name) => Object.defineProperty(owner, name, {
          get() { throw new DOMException("Access is denied", "SecurityError"); },
        });
        for (const name of ["localStorage", "indexedDB", "caches"]) block(window, name);
        block(navigator, "serviceWorker");
    """)
    page.goto(link("pick-a-part"))
    wait_for_turn(page)


def test_the_single_file_plays_alone_in_a_folder(new_page, site, tmp_path):
    alone = tmp_path / "my games.html"
    alone.write_bytes((site / "piece-by-piece.html").read_bytes())
    page = new_page(base_url=alone.as_uri(), offline=True, locale="de")
    page.goto(link("pick-a-part"))
    wait_for_turn(page)
    assert_pictures_load(page)
    play_to_the_end(page)
    assert_pictures_load(page)
