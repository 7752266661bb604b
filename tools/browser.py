"""Finds, and waits on, the Chromium that tests, benchmarks and screenshots drive."""

import os
import platform
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

SETTING = "PIECE_BY_PIECE_BROWSER"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")

# Conditions for `until`.
INSTALLED = "navigator.serviceWorker.controller"
UPDATE_WAITING = "(await navigator.serviceWorker.getRegistration()).waiting"
SNAPSHOT_KEPT = "await caches.match(`snapshot?${release.id}`)"


def find() -> str | None:
    """Return the browser in the setting or on the PATH. None stands for Playwright's own."""
    if chosen := os.environ.get(SETTING):
        if path := shutil.which(chosen):
            return path
        raise SystemExit(f"{SETTING} is {chosen!r}, which is not a program.")
    return next(filter(None, map(shutil.which, NAMES)), None)


def launch_options() -> dict[str, Any]:
    """Return the arguments for Playwright's `chromium.launch` and `launch_persistent_context`."""
    return {"executable_path": find(), "channel": None if find() else "chromium"}


def until(page: Page, condition: str) -> None:
    """Wait until a JavaScript condition holds.

    Unlike Playwright's `wait_for_function`, this lets the condition use `await`.
    """
    deadline = time.monotonic() + 120
    while not page.evaluate(f"async () => Boolean({condition})"):
        if time.monotonic() > deadline:
            raise TimeoutError(condition)
        page.wait_for_timeout(100)


def install_if_missing() -> None:
    if find():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    print("Installing Chromium...", flush=True)
    if _is_root_on_debian():
        commands = [["apt-get", "update", "-q"], ["apt-get", "install", "-qy", "chromium"]]
    else:
        commands = [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]
    if any(subprocess.call(command) for command in commands):
        raise SystemExit(f"Chromium could not be installed. Set {SETTING} to a Chrome or Chromium.")


def _is_root_on_debian() -> bool:
    # Ubuntu does not count: its chromium package only points to a snap.
    return (
        sys.platform == "linux"
        and os.geteuid() == 0
        and platform.freedesktop_os_release()["ID"] == "debian"
    )
