"""Whole games in Firefox and WebKit, through Selenium. .ci/run installs what they need."""

import random
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait

from player import NEXT_BUTTON, link
from tools.browser import INSTALLED, SNAPSHOT_KEPT

pytestmark = pytest.mark.slow


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on the PATH; see .ci/run"
    return found


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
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


def until(driver, script, *arguments):
    wait = WebDriverWait(driver, 90, poll_frequency=0.05)
    return wait.until(lambda _: driver.execute_script(script, *arguments))


def play(driver, address):
    driver.get("about:blank")
    driver.get(address)
    chance = random.Random(0)
    for _ in range(2000):
        button = until(driver, f"return ({NEXT_BUTTON})(arguments[0])", chance.random())
        try:
            if button.tag_name == "body":
                break
            button.click()
        except StaleElementReferenceException:
            continue
    body = driver.find_element("tag name", "body")
    assert body.get_attribute("data-screen") == "result", body.text


@pytest.mark.parametrize("browser", ["firefox", "webkit"])
def test_both_games_play_online_offline_and_from_the_single_file(browser, request, host, site):
    driver = request.getfixturevalue(browser)
    driver.set_window_size(1080, 900)
    play(driver, host.url + link("make-a-monster"))

    until(driver, f"return (async () => Boolean({INSTALLED} && {SNAPSHOT_KEPT}))()")
    host.stop()
    play(driver, host.url + link("pick-a-part"))
    # A launch that fell back to the plain start would have left its note.
    assert (
        driver.execute_script(
            "return Object.keys(localStorage).filter((key) => /snapshot/.test(key))"
        )
        == []
    )

    play(driver, (site / "piece-by-piece.html").as_uri() + link("pick-a-part"))
