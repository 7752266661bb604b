"""Files that people bring in and take away."""

import asyncio
from typing import Any

from js import URL, Blob
from pyodide.ffi import JsException

from engine.i18n import _
from engine.records import Unreadable, decode
from ui.page import dom
from ui.page.dom import el

MEGABYTE = 1_000_000


def download(name: str, content: object, kind: str = "application/json") -> None:
    """Hand the person a file. Its content is text, bytes or a blob."""
    url = URL.createObjectURL(Blob.new(dom.plain([content]), dom.plain({"type": kind})))
    el("a", href=url, download=name).click()
    asyncio.get_event_loop().call_later(60, lambda: URL.revokeObjectURL(url))


def check_size(file: Any, megabytes: int) -> None:
    if file.size > megabytes * MEGABYTE:
        raise Unreadable(_("It is larger than {limit} MB.").format(limit=megabytes))


async def read_text(file: Any, megabytes: int) -> str:
    check_size(file, megabytes)
    return decode(await read_bytes(file))


async def read_bytes(file: Any) -> bytes:
    try:
        data: bytes = (await file.arrayBuffer()).to_bytes()
    except JsException:
        raise Unreadable(_("The device could not read it.")) from None
    return data


def refusal(file: Any, reason: Unreadable) -> str:
    return _("“{file}” could not be opened, so nothing has changed. {reason}").format(
        file=file.name, reason=reason
    )
