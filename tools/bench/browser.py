"""The product in Chromium: how it launches beside stock PyScript, and how it plays."""

from playwright.sync_api import sync_playwright

from tools.bench import launching, playing, scrolling
from tools.browser import install_if_missing, launch_options
from tools.build import gather


def run() -> None:
    install_if_missing()
    content = gather()
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        print(f"Chromium {browser.version}")
        launching.run(browser, content)
        playing.run(browser, content)
        scrolling.run(browser, content)
