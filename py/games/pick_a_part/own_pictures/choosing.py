"""Choosing a deck in set-up, and finding it again for the deal."""

from collections.abc import Callable

from engine.i18n import _
from engine.options import BadSetup
from games.pick_a_part import GAME
from games.pick_a_part.own.formats import Deck
from games.pick_a_part.own_pictures import cards, store, tiles
from games.pick_a_part.scenes import SCENES
from ui.device import preferences
from ui.page import widgets
from ui.page.dom import Element


async def decks_on_offer() -> list[Deck]:
    return list((await cards.library()).playable().values())


def chooser(decks: list[Deck], chosen: str, on_choose: Callable[[str], object]) -> Element:
    built_in = Deck("", _("Built-in pictures"), tuple(SCENES))
    options = {deck.id: (deck.name, tiles.deck_cover(deck)) for deck in (built_in, *decks)}
    chosen = chosen if chosen in options else ""
    return widgets.choices(_("Decks"), options, chosen, on_choose, "deck-chooser")


async def find(wanted: str) -> Deck:
    """By id or, as is easier in a link, by name. Raises `BadSetup`."""
    library = await cards.library()
    decks = library.playable()
    named = (deck for deck in decks.values() if deck.name.casefold() == wanted.casefold())
    if deck := decks.get(wanted) or next(named, None):
        return deck
    if wanted in library.decks or _was_chosen_here(wanted):
        return Deck("", "", tuple(SCENES))
    raise BadSetup(_("There is no deck called “{name}” on this device.").format(name=wanted[:40]))


def _was_chosen_here(deck: str) -> bool:
    """Set-up and Play again both go on naming a deck after it is deleted."""
    setup = preferences.current().setups.get(GAME.id)
    played = store.saved_game().get("options")
    return any(
        isinstance(options, dict) and options.get("deck") == deck
        for options in (setup and setup.options, played)
    )
