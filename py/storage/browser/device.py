"""The browser, as the device that the store works on."""

from pyscript import window

from storage.backends import Device
from storage.browser.database import IndexedDatabase
from storage.browser.local import WebStorage


class BrowserClock:
    def now(self) -> int:
        return int(window.Date.now())

    def utc_offset(self) -> int:
        return -60 * int(window.Date.new().getTimezoneOffset())


def this_browser() -> Device:
    local, tab = WebStorage("localStorage"), WebStorage("sessionStorage")
    return Device(local, tab, IndexedDatabase(), BrowserClock())
