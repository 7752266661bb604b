"""Offline use and updates: the page's side of the service worker, sw.js."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from js import boot, document, location, navigator, window
from pyodide.ffi import JsException

from ui.page import dom

_registration: Any = None
_outdated = False  # the worker has moved on to a newer release than this page
_refused = False  # the browser has workers, but site data is blocked


def is_supported() -> bool:
    """False in the single file, over plain HTTP, and where site data is blocked."""
    try:
        return not (boot.singleFile or _refused) and bool(navigator.serviceWorker)
    except (AttributeError, JsException):
        return False


def is_ready() -> bool:
    """Whether the next launch needs no network."""
    return bool(boot.singleFile or (is_supported() and _is_controlled()))


def start(on_change: Callable[[], None]) -> None:
    """Install in the background, and look for a new release now and on every resume."""
    if not is_supported():
        return
    was_controlled = _is_controlled()

    async def on_new_worker(_event: object) -> None:
        global _outdated
        nonlocal was_controlled
        _outdated, was_controlled = was_controlled, True
        if not _outdated:  # the first install has finished
            on_change()
            await _ask_to_keep_storage()
        elif _is_between_games():
            location.reload()

    dom.listen(navigator.serviceWorker, "controllerchange", on_new_worker)
    dom.listen(window, "boot:idle", _check)
    dom.listen(window, "online", _check)
    dom.listen(document, "visibilitychange", _check)


def apply_update() -> None:
    """Switch to a release that is waiting, which reloads the page. Call it between games."""
    if _outdated:
        location.reload()
    elif _registration and _registration.waiting:
        _registration.waiting.postMessage("switch")


def _is_controlled() -> bool:
    # Another project higher up on the same origin may have a worker too.
    worker = navigator.serviceWorker.controller
    return bool(worker and worker.scriptURL == window.URL.new("sw.js", location.href).href)


def _is_between_games() -> bool:
    return bool(document.body.getAttribute("data-screen") == "home")


async def _check(_event: object) -> None:
    global _registration, _refused
    if document.hidden:
        return
    try:
        options = dom.plain({"updateViaCache": "none"})
        _registration = await navigator.serviceWorker.register("sw.js", options)
        if _registration and _registration.active:
            await _registration.update()
            if _registration.installing:
                dom.listen(_registration.installing, "statechange", _apply_if_between_games)
    except JsException as error:  # most likely no network; the next resume tries again
        _refused = error.name in ("NotSupportedError", "SecurityError")
    _apply_if_between_games()


def _apply_if_between_games(_event: object = None) -> None:
    if _is_between_games():
        apply_update()


async def _ask_to_keep_storage() -> None:
    with suppress(AttributeError, JsException):
        await navigator.storage.persist()
