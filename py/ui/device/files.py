"""Files that people bring in and take away."""

import asyncio
from collections.abc import Callable
from typing import Any

from js import URL, Blob
from pyodide.ffi import JsException

from engine.i18n import _
from engine.records import Unreadable, decode
from ui.page import dom
from ui.page.dom import Element, el

MEGABYTE = 1_000_000


def download(name: str, blob: Any) -> None:
    url = URL.createObjectURL(blob)
    el("a", href=url, download=name).click()
    asyncio.get_event_loop().call_later(60, lambda: URL.revokeObjectURL(url))


def download_json(name: str, text: str) -> None:
    download(name, Blob.new(dom.plain([text]), dom.plain({"type": "application/json"})))


def picker(name: str, label: str, on_file: Callable[[Any], object], **attributes: str) -> Element:
    """A button that opens the device's file chooser."""

    def chosen(_event: object) -> object:
        files = list(field.files)
        field.value = ""  # so that the same file can be chosen twice
        return on_file(files[0]) if files else None

    field = el("input.unseen", type="file", **attributes)
    return el("label.pill", dom.icon(name), label, dom.on(field, "change", chosen))


def check_size(file: Any, megabytes: int) -> None:
    if file.size > megabytes * MEGABYTE:
        raise Unreadable(_("It is larger than {limit} MB.").format(limit=megabytes))


async def read_text(file: Any, megabytes: int) -> str:
    check_size(file, megabytes)
    try:
        data: bytes = (await file.arrayBuffer()).to_bytes()
    except JsException:
        raise Unreadable(_("The device could not read it.")) from None
    return decode(data)


def refusal(file: Any, reason: Unreadable) -> str:
    return _("“{file}” could not be opened, so nothing has changed. {reason}").format(
        file=file.name, reason=reason
    )
