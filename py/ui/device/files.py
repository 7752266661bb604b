"""The one way by which files and links leave the app, and by which its own files come back."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from engine.i18n import _
from engine.records import Record, Unreadable
from storage.collection import Collection
from ui.dialogs import Dialogs
from ui.page.dom import el
from ui.page.notices import Notices
from ui.page.widgets import Widgets
from ui.progress import Progress

MEGABYTE = 1_000_000

FileOpener = Callable[[Record], Awaitable[str]]
"""Takes in a file's record and returns what to tell the grown-up, or raises `Unreadable`."""


class Files:
    def __init__(self, dialogs: Dialogs, widgets: Widgets, notices: Notices) -> None:
        self._dialogs = dialogs
        self._widgets = widgets
        self._notices = notices
        self.openers: dict[str, FileOpener] = {}
        """By a file's `format`."""
        self.extras: dict[str, Collection] = {}
        """What a backup holds that is no game's, by name. These are restored first, in order."""

    def progress(self, label: str) -> Progress:
        return Progress(self._dialogs, self._widgets, label)

    async def save(self, name: str, content: object, kind: str = "application/json") -> None:
        """Hand the person a file. Its content is text, bytes or a blob."""
        file = _file(name, content, kind)
        # Only an app on an iOS home screen has this, and there a download saves nothing.
        if getattr(window.navigator, "standalone", False):
            if not await self._share({"files": [file]}, name):
                self._notices.tell(_("“{file}” could not be saved.").format(file=name))
            return
        url = window.URL.createObjectURL(file)
        el("a", href=url, download=name).click()
        asyncio.get_event_loop().call_later(60, lambda: window.URL.revokeObjectURL(url))

    async def share(self, name: str, content: object, kind: str) -> None:
        """Through the share sheet, or else as `save` does."""
        if not await self._share({"files": [_file(name, content, kind)]}, name):
            await self.save(name, content, kind)

    async def share_link(self, url: str) -> None:
        """Through the share sheet, or else the clipboard, or else by showing it."""
        if await self._share({"url": url}, url):
            return
        try:
            await window.navigator.clipboard.writeText(url)
            self._notices.tell(_("The link is copied."))
        except (JsException, AttributeError):
            self._notices.tell(url)

    async def open(self, file: Any) -> str:
        """Take in any file of this app's, and return what to say. Raises `Unreadable`."""
        from ui.device import json_files

        async with self.progress(_("Opening “{file}”…").format(file=file.name)) as progress:
            record = await json_files.read(file, progress)
        if not (opener := self.openers.get(str(record.get("format")))):
            raise Unreadable(_("It is not a backup or a deck from this app."))
        return await opener(record)

    async def bring_in(self, file: Any) -> None:
        """Open a file, and say how that went in a notice."""
        try:
            message = await self.open(file)
        except Unreadable as error:
            message = refusal(file, error)
        if message:
            self._notices.tell(message)

    async def _share(self, what: dict[str, object], name: str) -> bool:
        """False if there is no share sheet for it. Closing the sheet is no failure."""
        failure = await _failure_of_sharing(what)
        if failure == "NotAllowedError":  # The sheet opens only just after a tap.
            question = _("“{file}” is ready.").format(file=name)
            if not await self._dialogs.confirm(question, _("Save or share")):
                return True
            failure = await _failure_of_sharing(what)
        return failure in ("", "AbortError", "InvalidStateError")  # The last: it is open already.


def refusal(file: Any, reason: Unreadable) -> str:
    return _("“{file}” could not be opened, so nothing has changed. {reason}").format(
        file=file.name, reason=reason
    )


def _file(name: str, content: object, kind: str) -> Any:
    return window.File.new(to_js([content]), name, to_js({"type": kind}))


async def _failure_of_sharing(what: dict[str, object]) -> str:
    try:
        await window.navigator.share(to_js(what))
    except JsException as error:
        return str(error.name)
    except AttributeError:
        return "NotSupportedError"
    return ""
