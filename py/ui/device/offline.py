"""Offline use and updates: the page's side of the service worker, sw.js."""

from contextlib import suppress
from typing import Any

from js import boot, document, location, navigator, window
from pyodide.ffi import JsException

from ui.page import dom
from ui.page.scope import Scope
from ui.page.stage import Stage


class Offline:
    def __init__(self, scope: Scope, stage: Stage) -> None:
        self._scope = scope
        self._stage = stage
        self._registration: Any = None
        self._was_controlled = False
        self._is_outdated = False
        """The worker has moved on to a newer release than this page."""
        self._is_refused = False
        """The browser has workers, but site data is blocked."""

    def is_supported(self) -> bool:
        """False in the single file, over plain HTTP, and where site data is blocked."""
        try:
            return not (boot.singleFile or self._is_refused) and bool(navigator.serviceWorker)
        except (AttributeError, JsException):
            return False

    def is_ready(self) -> bool:
        """Whether the next launch needs no network."""
        return bool(boot.singleFile or (self.is_supported() and _is_controlled()))

    def start(self) -> None:
        """Install in the background, and look for a new release now and on every resume."""
        if not self.is_supported():
            return
        self._was_controlled = _is_controlled()
        self._scope.listen(navigator.serviceWorker, "controllerchange", self._new_worker)
        self._scope.listen(window, "boot:idle", self._check)
        self._scope.listen(window, "online", self._check)
        self._scope.listen(document, "visibilitychange", self._check)

    def update_if_between_games(self, _event: object = None) -> None:
        """Switch to a release that is waiting, which reloads the page."""
        if not self._stage.is_showing("home"):
            return
        if self._is_outdated:
            location.reload()
        elif self._registration and self._registration.waiting:
            self._registration.waiting.postMessage("switch")

    async def _new_worker(self, _event: object) -> None:
        self._is_outdated, self._was_controlled = self._was_controlled, True
        if self._is_outdated:
            self.update_if_between_games()
        else:  # The first install has finished.
            self._stage.tell_screen("offline")
            await _ask_to_keep_storage()

    async def _check(self, _event: object) -> None:
        if document.hidden:
            return
        try:
            options = dom.plain({"updateViaCache": "none"})
            self._registration = await navigator.serviceWorker.register("sw.js", options)
            if self._registration and self._registration.active:
                await self._registration.update()
                if installing := self._registration.installing:
                    self._scope.listen(installing, "statechange", self.update_if_between_games)
        except JsException as error:  # Most likely there is no network. A resume tries again.
            self._is_refused = error.name in ("NotSupportedError", "SecurityError")
        self.update_if_between_games()


def _is_controlled() -> bool:
    # Another project higher up on the same origin may have a worker too.
    worker = navigator.serviceWorker.controller
    return bool(worker and worker.scriptURL == window.URL.new("sw.js", location.href).href)


async def _ask_to_keep_storage() -> None:
    with suppress(AttributeError, JsException):
        await navigator.storage.persist()
