"""Offline use and updates: the page's side of the service worker, sw.js."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from ui.device.platform import asks_before_keeping_storage, is_installed
from ui.page.scope import Scope
from ui.page.stage import Stage


class Offline:
    """Registers the service worker, knows if the app is ready offline, and applies updates."""

    def __init__(
        self,
        scope: Scope,
        stage: Stage,
        language_files: Callable[[], list[str]],
        has_voices: Callable[[], bool],
        has_unsaved: Callable[[], bool],
    ) -> None:
        self._has_unsaved = has_unsaved
        """Whether something is held only in memory, where a reload would lose it."""
        self._scope = scope
        self._language_files = language_files
        self._asked_for: list[str] | None = None
        self._stage = stage
        self._has_voices = has_voices
        """Whether the voice packs in use are kept. They are not the worker's business."""
        self._registration: Any = None
        self._is_whole = False
        """The worker's last word was that it has every file."""
        self._refilled = asyncio.Event()
        self._has_new_worker = False
        self._must_reload = False
        self._is_refused = False
        """The browser has workers, but site data is blocked."""

    def is_supported(self) -> bool:
        """Whether a service worker can run.

        It cannot in the single file, under `run.py dev`, over plain HTTP, or with no site data.
        """
        try:
            is_wanted = not (window.boot.singleFile or window.boot.dev or self._is_refused)
            return is_wanted and bool(window.navigator.serviceWorker)
        except (AttributeError, JsException):
            return False

    def is_ready(self) -> bool:
        """Whether the next launch needs no network."""
        return bool(window.boot.singleFile) or (self._is_whole and self._has_voices())

    def start(self) -> None:
        """Install in the background. Look for lost files and a new release on every resume."""
        if is_installed():
            self.keep_storage()
        self._scope.listen(window, "appinstalled", lambda _event: self.keep_storage())
        if not self.is_supported():
            return
        self._scope.listen(window.navigator.serviceWorker, "controllerchange", self._new_worker)
        self._scope.listen(window.navigator.serviceWorker, "message", self._hear)
        self._scope.listen(window, "boot:idle", self._check)
        self._scope.listen(window, "online", self._check)
        self._scope.listen(document, "visibilitychange", self._check)
        self._ask_to_refill()

    async def refill(self, seconds: float) -> None:
        """Have the worker count its files and fetch any that are gone, and wait for it to end."""
        self._refilled.clear()
        self._scope.spawn(self._check())
        with suppress(TimeoutError):
            await asyncio.wait_for(self._refilled.wait(), seconds)

    def keep_languages(self) -> None:
        """Have the worker keep the files of a language that has come into use."""
        if self._asked_for not in (None, self._language_files()):
            self._ask_to_refill()

    def keep_storage(self) -> None:
        """Ask the browser not to evict our data. Call it when a grown-up has saved something.

        Chrome refuses on a first visit, and Firefox asks a question that a child must not meet.
        """
        self._scope.spawn(_persist())

    def keep_storage_quietly(self) -> None:
        """Ask as `keep_storage` does, but only where that puts no question before a child."""
        if not asks_before_keeping_storage():
            self.keep_storage()

    def drop_snapshot(self) -> None:
        """Discard the launch snapshot after an error, and reload at the next chance.

        The snapshot may be the cause, and then so may all that this page holds in memory.
        """
        if window.boot.dropSnapshot:
            window.boot.dropSnapshot()
            self._must_reload = True

    def update_if_between_games(self, _event: object = None) -> None:
        """Switch to a release that is waiting, which reloads the page."""
        if self._must_reload and self._is_between_games():
            window.location.reload()
        elif self._is_time_to_switch():
            self._registration.waiting.postMessage("switch")

    def _is_time_to_switch(self) -> bool:
        is_waiting = bool(self._registration and self._registration.waiting)
        return is_waiting and self._is_between_games()

    def _is_between_games(self) -> bool:
        return self._stage.is_showing("home") and not self._has_unsaved()

    def _new_worker(self, _event: object) -> None:
        self._has_new_worker = True
        self._ask_to_refill()

    def _ask_to_refill(self) -> None:
        if worker := self._worker():
            self._asked_for = self._language_files()
            worker.postMessage(" ".join(["refill", *self._asked_for]))

    def _worker(self) -> Any:
        # Another project higher up on the same origin may have a worker too.
        controller = window.navigator.serviceWorker.controller
        ours = window.URL.new("sw.js", window.location.href).href
        if controller and controller.scriptURL == ours:
            return controller
        return self._registration and self._registration.active

    def _hear(self, event: Any) -> None:
        if event.source != self._worker():
            return
        report = event.data
        if self._is_whole != report.isWhole:
            self._is_whole = report.isWhole
            self._stage.tell_screen("offline")
        if report.isDone:
            self._refilled.set()
        if self._has_new_worker and report.release != window.release.id:
            self._must_reload = True
            self.update_if_between_games()

    async def _check(self, _event: object = None) -> None:
        if document.hidden:
            return
        try:
            options = to_js({"updateViaCache": "none"})
            self._registration = await window.navigator.serviceWorker.register("sw.js", options)
        except JsException as error:  # Most likely there is no network. A resume tries again.
            self._is_refused = error.name in ("NotSupportedError", "SecurityError")
        # Chrome stops the old worker to switch. A message would wake it and put the switch off.
        if not self._is_time_to_switch():
            self._ask_to_refill()
        if self._registration and self._registration.active:
            with suppress(JsException):
                await self._registration.update()
            if installing := self._registration.installing:
                self._scope.listen(installing, "statechange", self.update_if_between_games)
        self.update_if_between_games()


async def _persist() -> None:
    with suppress(AttributeError, JsException):  # Plain HTTP has no `navigator.storage`.
        await window.navigator.storage.persist()
