"""The one way by which files and links leave the app."""

import asyncio
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from engine.i18n import _
from engine.records import Unreadable
from ui.device.platform import is_installed, is_ios
from ui.dialogs import Dialogs
from ui.page.dom import el
from ui.page.notices import Notices
from ui.page.widgets import Widgets
from ui.progress import Progress

MEGABYTE = 1_000_000


class Files:
    def __init__(self, dialogs: Dialogs, widgets: Widgets, notices: Notices) -> None:
        self._dialogs = dialogs
        self._widgets = widgets
        self._notices = notices

    def progress(self, label: str) -> Progress:
        return Progress(self._dialogs, self._widgets, label)

    async def save(self, name: str, content: object, kind: str = "application/json") -> None:
        """Hand the person a file. Its content is text, bytes or a blob."""
        file = _file(name, content, kind)
        if is_ios() and is_installed():  # There a download saves nothing.
            if not await self._share({"files": [file]}, name):
                self._notices.tell(_("“{file}” could not be saved.").format(file=name))
            return
        url = window.URL.createObjectURL(file)
        el("a", href=url, download=name).click()
        asyncio.get_event_loop().call_later(60, lambda: window.URL.revokeObjectURL(url))

    async def share(self, name: str, content: object, kind: str) -> None:
        """Offer a file through the share sheet, or else as `save` does."""
        if not await self._share({"files": [_file(name, content, kind)]}, name):
            await self.save(name, content, kind)

    async def share_link(self, url: str) -> None:
        """Offer a link through the share sheet, or else copy it, or else show it."""
        if await self._share({"url": url}, url):
            return
        try:
            await window.navigator.clipboard.writeText(url)
            self._notices.tell(_("The link is copied."), is_good_news=True)
        except (JsException, AttributeError):
            self._notices.tell(url)

    async def _share(self, what: dict[str, object], name: str) -> bool:
        """Open the share sheet, and return whether there is one. Closing it is no failure."""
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
