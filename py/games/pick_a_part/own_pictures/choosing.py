"""Choosing a deck in set-up, and finding it again for the deal."""

from collections.abc import Callable

from engine.i18n import _
from engine.options import BadSetup
from games.pick_a_part import GAME
from games.pick_a_part.own.formats import Deck
from games.pick_a_part.own_pictures.services import OwnPictures
from games.pick_a_part.scenes import SCENES
from ui.page.element import Element
from ui.services import Ui


def chooser(
    ui: Ui, own: OwnPictures, decks: list[Deck], chosen: str, on_choose: Callable[[str], object]
) -> Element:
    built_in = Deck("", _("Built-in pictures"), tuple(SCENES))
    options = {deck.id: (deck.name, own.tiles.deck_cover(deck)) for deck in (built_in, *decks)}
    chosen = chosen if chosen in options else ""
    return ui.widgets.choices(_("Decks"), options, chosen, on_choose, "deck-chooser")


async def find(ui: Ui, own: OwnPictures, wanted: str) -> Deck:
    """By id or, as is easier in a link, by name. Raises `BadSetup`."""
    library = await own.cards.library()
    decks = library.playable()
    named = (deck for deck in decks.values() if deck.name.casefold() == wanted.casefold())
    if deck := decks.get(wanted) or next(named, None):
        return deck
    if wanted in library.decks or _was_chosen_here(ui, own, wanted):
        return Deck("", "", tuple(SCENES))
    raise BadSetup(_("There is no deck called “{name}” on this device.").format(name=wanted[:40]))


def _was_chosen_here(ui: Ui, own: OwnPictures, deck: str) -> bool:
    """Set-up and Play again both go on naming a deck after it is deleted."""
    setup = ui.preferences.current.setups.get(GAME.id)
    setups = [setup, *(save.setup for save in own.store.saved_games())]
    return any(each and each.options["deck"] == deck for each in setups)
