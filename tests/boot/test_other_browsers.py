"""Games and a photo in Firefox and WebKit, through Selenium. .ci/run installs what they need."""

import io
import random
import re
import shutil
import subprocess
from base64 import b64decode
from json import loads
from math import prod
from pathlib import Path

import pytest
from PIL import Image
from selenium import webdriver
from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.support.wait import WebDriverWait

import voice_packs
from launches import EVICT, RESUME, next_release
from player import NEXT_BUTTON, link
from studio import BLUE, GREEN, MARKS, RED, STORED, encoded, nearest, photo
from tools import single_file
from tools.browser import INSTALLED, SNAPSHOT_KEPT
from tools.build import release
from tools.pages_host import PagesHost
from tools.voice import script

pytestmark = pytest.mark.slow

# At a real pace a button may be gone, covered or on its way by the time that the click comes.
MISSED = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
WATCH = """
  Object.assign(window, { errors: [], flights: 0 });
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  console.error = (...parts) => errors.push(parts.join(" "));
  const countFlights = () => document.querySelector(".flyer")?.getAnimations().length ?? 0;
  const observer = new MutationObserver(() => (window.flights += countFlights()));
  observer.observe(document.body, { childList: true, subtree: true });
"""
LAUNCH_SCRIPTS = [
    *(f"boot/{name}.js" for name in ("databases", "download", "launch", "page")),
    *(f"boot/{name}.js" for name in ("pyscript", "python", "snapshot")),
    "vendor/pyscript/core.js",
]
RECORDED = loads((Path(__file__).parents[1] / "samples/names-v1.json").read_bytes())["names"]
PEAK_OF_WAV = """
  const { buffer } = Uint8Array.from(atob(arguments[0]), (letter) => letter.charCodeAt(0));
  const decoded = new OfflineAudioContext(1, 1, 44100).decodeAudioData(buffer);
  return decoded.then((sound) => Math.max(...sound.getChannelData(0)));
"""


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on the PATH; see .ci/run"
    return found


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("ui.prefersReducedMotion", 0)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@pytest.fixture
def webkit(monkeypatch):
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            monkeypatch.setenv("DISPLAY", f":{display.stdout.readline().strip()}")
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            display.terminate()


@pytest.fixture(params=["firefox", "webkit"])
def driver(request):
    driver = request.getfixturevalue(request.param)
    driver.set_window_size(1080, 900)
    return driver


def until(driver, script, *arguments):
    try:
        wait = WebDriverWait(driver, 90, poll_frequency=0.05)
        return wait.until(lambda _: driver.execute_script(script, *arguments))
    except TimeoutException:
        shown = driver.execute_script("return document.body.innerText")
        pytest.fail(f"{script} {arguments} never held on this page:\n{shown}")


def find(driver, selector):
    return until(driver, "return document.querySelector(arguments[0])", selector)


def press(driver, icon):
    """A screen may be drawn again between finding its button and pressing it."""
    button = f".screen:not([hidden]) button:has(.icon-{icon})"
    wait = WebDriverWait(driver, 90, ignored_exceptions=MISSED)
    wait.until(lambda _: find(driver, button).click() or True)


def launch(driver, address):
    driver.get("about:blank")
    driver.get(address)
    driver.execute_script(WATCH)
    find(driver, "body[data-screen]:not([data-screen=loading])")


def play(driver, address):
    launch(driver, address)
    chance = random.Random(0)
    for _ in range(2000):
        button = until(driver, f"return ({NEXT_BUTTON})(arguments[0])", chance.random())
        try:
            if button.tag_name == "body":
                break
            button.click()
        except MISSED:
            continue
    body = driver.find_element("tag name", "body")
    assert body.get_attribute("data-screen") == "result", body.text


@pytest.mark.parametrize(
    ("game", "options"), [("pick-a-part", {}), ("make-a-monster", {"help": "2,2"})]
)
def test_a_game_at_a_real_pace_has_its_motion_and_no_error(driver, url, game, options):
    driver.set_window_size(560, 560)  # Both draw without a GPU here, so each pixel costs time.
    play(driver, url + link(game, pace="quick", **options))
    assert driver.execute_script("return flights") > 0
    assert driver.execute_script("return errors") == []


def test_a_photo_that_lies_on_its_side_is_marked_and_stored_upright(driver, url, tmp_path):
    exif = Image.Exif()
    exif[0x112] = 6
    file = tmp_path / "IMG_0001.JPG"
    file.write_bytes(encoded(photo((2400, 1800)).rotate(90, expand=True), "jpeg", exif=exif))

    launch(driver, url)
    press(driver, "gear-six")
    numbers = re.findall(r"\d+", find(driver, ".gate .sum").get_property("textContent"))
    find(driver, ".gate input").send_keys(prod(map(int, numbers)), webdriver.Keys.ENTER)
    press(driver, "camera")
    find(
        driver, "[data-screen=own-pictures] input[type=file][accept*=image]:not([capture])"
    ).send_keys(str(file))
    shown = find(driver, "[data-screen=own-editor] .photo")
    until(driver, "return !document.getAnimations().length")
    box = driver.execute_script("return arguments[0].getBoundingClientRect().toJSON()", shown)
    for corners in MARKS:
        start, end = (
            (box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in corners
        )
        drag = webdriver.ActionChains(driver).w3c_actions
        drag.pointer_action.move_to_location(*start).pointer_down()
        drag.pointer_action.move_to_location(*end).pointer_up()
        drag.perform()
    for field in driver.find_elements("css selector", ".card-row input"):
        field.send_keys("patch")
    driver.find_element("xpath", "//button[normalize-space() = 'Save']").click()
    find(driver, "[data-screen=own-pictures] .picture-shelf button")

    [media] = driver.execute_script(f"return ({STORED})('media')")
    stored = Image.open(io.BytesIO(b64decode(loads(media)["image"]))).resize((100, 100))
    patches = [nearest(stored.getpixel(spot)) for spot in ((17, 37), (50, 50), (82, 62))]
    assert patches == [RED, GREEN, BLUE]
    assert driver.execute_script("return errors") == []


def test_clips_play_offline_and_from_the_single_file_with_no_speech_synthesis(
    driver, content, tmp_path
):
    # A page's own script can take the device's voice away before Python looks for it.
    before = voice_packs.NO_DEVICE_VOICE + voice_packs.SCRIPT.read_text("utf-8")
    site = release(content | {"boot/page.js": before.encode() + content["boot/page.js"]})
    file = tmp_path / single_file.NAME
    file.write_bytes(single_file.pack(site))
    with PagesHost(site) as host:
        launch(driver, host.url)
        find(driver, ".offline-ready:not([hidden])")
    for address in (host.url, file.as_uri()):
        launch(driver, address + link("pick-a-part", pace="quick"))
        assert driver.execute_script("return 'speechSynthesis' in window") is False
        find(driver, "body[data-waiting] [data-tap]").click()
        played = until(driver, "return clips.length && clips")
        assert voice_packs.texts_of(played)[0] in script.texts("en")
        assert played[0]["seconds"] > 0.5 and played[0]["peak"] > 0.2
        assert driver.execute_script(PEAK_OF_WAV, RECORDED["Zoë"]) > 0.5
        assert driver.execute_script("return errors") == []


def test_both_games_play_online_offline_and_from_the_single_file(driver, host, site):
    play(driver, host.url + link("make-a-monster"))

    until(driver, f"return (async () => Boolean({INSTALLED} && {SNAPSHOT_KEPT}))()")
    host.stop()
    play(driver, host.url + link("pick-a-part"))
    # A launch that fell back to the plain start would have left its note.
    assert (
        driver.execute_script(
            "return Object.keys(localStorage).filter((key) => /snapshot:(?!table)/.test(key))"
        )
        == []
    )

    play(driver, (site / "piece-by-piece.html").as_uri() + link("pick-a-part"))


def with_scripts_that_sign_in(content):
    sign_in = "\n;(globalThis.signedIn ??= []).push('{}');"
    return content | {
        name: content[name] + sign_in.format(name).encode() for name in LAUNCH_SCRIPTS
    }


def test_after_an_eviction_it_starts_and_takes_a_newer_release_offline(driver, host, content):
    is_ready = "return document.querySelector('.offline-ready:not([hidden])')"
    launch(driver, host.url)
    until(driver, is_ready)
    driver.execute_script(f"return ({EVICT})('.')")
    host.site = next_release(with_scripts_that_sign_in(content))
    # With no query, WebKit would take the page from its memory without asking the worker.
    launch(driver, f"{host.url}?again{link('pick-a-part')}")
    find(driver, "html[data-next] [data-tap]")
    # Firefox keeps to its copies while the host allows. Only a mix of two releases does harm.
    assert sorted(driver.execute_script("return window.signedIn ?? []")) in ([], LAUNCH_SCRIPTS)

    until(driver, f"return Boolean({INSTALLED})")
    host.stop()
    launch(driver, f"{host.url}?offline{link('make-a-monster')}")
    find(driver, "html[data-next] [data-tap]")


def test_an_update_replaces_every_script_of_the_launch(driver, host, content):
    launch(driver, host.url)
    until(driver, f"return Boolean({INSTALLED})")
    host.site = next_release(with_scripts_that_sign_in(content))
    driver.execute_script(RESUME)
    find(driver, "html[data-next] body[data-screen=home]")
    assert sorted(driver.execute_script("return window.signedIn")) == LAUNCH_SCRIPTS
