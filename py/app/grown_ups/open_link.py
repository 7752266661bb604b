"""Opens a pasted link, or a photo of its QR code. An iPad gives links to Safari, not to the app."""

from collections.abc import Iterable, Sequence
from typing import Any

from pyscript import window

from engine.i18n import _
from engine.links import link_in, parse_link
from engine.records import Unreadable
from ui.device import files, images, qr_code
from ui.feature import Feature, key_of
from ui.page.dom import el, icon
from ui.screen import Screen


async def ask_for_link(screen: Screen, features: Sequence[Feature]) -> None:
    ui, dialog = screen.ui, screen.ui.dialogs.new("open-link", _("Open a link"))
    field = el("input", inputmode="url", autocomplete="off", autocapitalize="off", dir="ltr")
    problem = el("p.problem", role="alert")

    def follow(texts: Iterable[str], otherwise: str) -> None:
        links = (link for link in map(link_in, texts) if key_of(parse_link(link), features))
        if screen.navigator.guard.is_bedtime:
            problem.textContent = _("It is bedtime.")
        elif link := next(links, ""):
            dialog.answer(link)
        else:
            problem.textContent = otherwise

    def submit(event: Any) -> None:
        event.preventDefault()
        follow([field.value], _("That is not a link to a game or a postcard."))

    async def read_photo(file: Any) -> None:
        try:
            texts = await qr_code.texts_in(await images.open_image(file))
        except Unreadable as error:
            problem.textContent = files.refusal(file, error)
        else:
            follow(
                texts, _("No code of ours was found. Take the photo from closer, and straight on.")
            )

    go = el("button.round.main", icon("play"), aria_label=_("Open the link"))
    form = ui.scope.on(el("form", el("label", _("Paste the link"), field), go), "submit", submit)
    photo = ui.widgets.file_picker(
        "qr-code", _("Use a photo of the code"), read_photo, accept="image/*"
    )
    title, has_reader = el("h2", _("Open a link")), not window.boot.singleFile
    if link := await dialog.ask(
        title, form, photo if has_reader else None, problem, dialog.close_button()
    ):
        window.location.hash = link
