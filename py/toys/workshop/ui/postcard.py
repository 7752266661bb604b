"""The dialog in which a grown-up sends a monster, as a link or as a picture."""

from pyscript import window

from engine.i18n import _
from monsters.ui.figure import Figure
from toys.workshop.postcards import Draft, link_to
from toys.workshop.ui import take_away
from ui.page.dom import el
from ui.services import Ui


async def send_postcard(ui: Ui, draft: Draft) -> None:
    """Offer to send a monster.

    The postcard never holds the monster's name, which a grown-up may have made from a child's.
    """
    greeting = _("Can you finish my monster?") if draft.missing else _("Look at my monster!")
    card = el(
        "div.postcard-front",
        el("span.stand", Figure(draft.monster, paint=draft.paint).element),
        el("b", greeting),
        data_family=draft.colours.get("head"),
    )
    dialog = ui.dialogs.new("postcard", _("Send a postcard"))

    async def send_link() -> None:
        dialog.answer()  # What happened is told in a notice, which this would cover.
        await ui.files.share_link(window.location.href.partition("#")[0] + link_to(draft))

    async def send_picture() -> None:
        png = await take_away.png_of(ui, draft, greeting, styled_like=card)
        dialog.answer()
        if png:
            await ui.files.share("monster.png", png, "image/png")

    # The address of a file on this device would open nothing on another.
    has_address = window.location.protocol != "file:"
    note = _("Whoever opens the link can add parts, keep the monster and send it back.")
    await dialog.ask(
        card,
        el("p.note", note) if has_address else None,
        el(
            "div.row",
            ui.widgets.pill("link", _("Send a link"), send_link, "main") if has_address else None,
            ui.widgets.pill("image", _("Send a picture"), send_picture),
        ),
        dialog.close_button(),
    )
