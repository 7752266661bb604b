"""A field that leaves only the pictures with the typed word in sight."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.i18n import _
from engine.search import search
from pictures.own.ui.tiles import count
from ui.page import dom
from ui.page.dom import el
from ui.page.element import Element
from ui.page.scope import Scope


def search_field(
    scope: Scope, words: Mapping[str, Sequence[str]], tiles: Mapping[str, Element]
) -> Element:
    def narrow(event: Any) -> None:
        found = set(search(event.target.value, words))
        for picture, tile in tiles.items():
            tile.hidden = picture not in found
        status.textContent = count(len(found)) if event.target.value else ""

    label, status = _("Search by word"), el("span.note", role="status")
    field = el("input", type="search", dir="auto", placeholder=label, aria_label=label)
    scope.on(field, "input", narrow)
    return el("div.picture-search", el("label", dom.icon("magnifying-glass"), field), status)
