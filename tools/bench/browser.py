"""The product in Chromium: how it launches beside stock PyScript, and how it plays."""

from collections.abc import Callable, Sequence

from playwright.sync_api import sync_playwright

from tools.bench import acts, dragging, launching, playing, speaking, subjects, waiting
from tools.browser import install_if_missing, launch_options
from tools.build import gather, release
from tools.files import BuildError


def run(against: str | None = None, only: Sequence[str] = ()) -> None:
    """Measure today's code, in turn with the commit `against` if there is one."""
    install_if_missing()
    content = gather()
    today = subjects.Subject("today", release(content))
    compared = [today, *([subjects.earlier(against)] if against else [])]
    compared.append(subjects.crowded(today.site))
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        parts: dict[str, Callable[[], None]] = {
            "launch": lambda: launching.run(browser, content, compared),
            "taps": lambda: playing.time_taps(browser, compared),
            "heap": lambda: playing.watch_memory(browser, today),
            "waiting": lambda: waiting.run(browser, today),
            "voice": lambda: speaking.run(browser, content),
            "acts": lambda: acts.run(browser, content),
            "dragging": lambda: dragging.run(browser, today),
        }
        if not parts.keys() >= set(only):
            raise BuildError(f"--only takes any of: {', '.join(parts)}.")
        print(f"Chromium {browser.version}")
        for name in only or parts:
            parts[name]()
