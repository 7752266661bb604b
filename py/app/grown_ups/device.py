"""The sections about this copy of the app: This device and About."""

from functools import partial
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from app.grown_ups.check_screen import CheckScreen
from app.grown_ups.checks import offline_status
from engine.i18n import _
from ui.device.platform import address_of, is_installed
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.screen import Navigator
from ui.services import Ui


def section(ui: Ui, navigator: Navigator) -> list[Element | None]:
    open_check = partial(navigator.open, CheckScreen)
    check = ui.widgets.pill("stethoscope", _("Check this device"), open_check)
    status = el("p.status-line", offline_status(ui))
    if window.boot.singleFile:
        return [status, check]
    advice = _(
        "On an iPad or iPhone, install the app first: in Safari tap Share, then Add to Home "
        "Screen. Safari may clear a site after a week without a visit. The installed app starts "
        "empty, so save a backup here and restore it there."
    )
    one_file = _file_link(
        ui, "download-simple", _("One file for a USB stick"), "piece-by-piece.html"
    )
    return [
        status,
        None if is_installed() else el("p.note", advice),
        el("div.row", check, one_file),
    ]


def about(ui: Ui) -> list[Element | None]:
    sources = _(
        "Make a Monster follows the rules of Monster Mashup (Fundex Games, 2009). Some "
        "pictures are from Noto Emoji. The languages other than English are model-translated."
    )
    licences = _file_link(ui, "book-open", _("Licences"), "vendor/licences.txt")
    return [
        el("p", _("No accounts, adverts or tracking. Everything stays on this device.")),
        el("p.note", sources),
        licences,
    ]


def _file_link(ui: Ui, picture: str, label: str, address: str) -> Element:
    """Make a link that saves a file. A plain one fails silently offline, and on an iPad."""

    def tapped(event: Any) -> object:
        event.preventDefault()
        return None if link.classList.contains("busy") else save()

    async def save() -> None:
        link.classList.add("busy")
        blob = await _fetched(address_of(address))
        link.classList.remove("busy")
        if blob:
            await ui.files.save(address.rpartition("/")[2], blob, blob.type)
        else:
            ui.notices.tell(_("That file needs the network. Connect, and try again."))

    link = el("a.pill", icon(picture), label, href=address_of(address), download="")
    return ui.scope.on(link, "click", tapped)


async def _fetched(address: str) -> Any:
    try:
        response = await window.fetch(address)
        return await response.blob() if response.ok else None
    except JsException:
        return None
