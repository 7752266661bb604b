"""Pick-A-Part as the page sees it. What a plain game does not need is imported on first use."""

from collections.abc import Mapping
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from engine.i18n import N_
from engine.options import allowed
from engine.saves import Save
from engine.setup import Setup
from games.pick_a_part import GAME
from games.pick_a_part.scenes import SCENES
from games.pick_a_part.state import Options
from games.pick_a_part.ui import explain, outcome, pictures
from games.pick_a_part.ui.table import PickAPartTable
from ui.kit import Change, Door, Keepsakes, Kit
from ui.page.dom import Element

if TYPE_CHECKING:
    from games.pick_a_part.own.formats import Deck
    from ui.app import App

_decks: list["Deck"] = []
"""As they were when set-up opened."""


async def _deal(setup: Setup, seed: int) -> Save:
    deck, names = setup.options["deck"], list(SCENES)
    if deck:
        from games.pick_a_part.own_pictures import choosing

        found = await choosing.find(deck)
        deck, names = found.id, list(found.pictures)
    luck = Random(seed)
    dealt = luck.sample(names, min(len(names), setup.options["pictures"]))
    short = max(0, allowed(Options, "pictures")[0] - len(dealt))
    dealt += luck.sample([scene for scene in SCENES if scene not in dealt], short)
    options = {**setup.options, "deck": deck, "pictures": len(dealt)}
    save = Save.dealt(GAME, Setup(setup.seats, options), seed)
    save.pictures = tuple(dealt)
    return save


async def _prepare(save: Save | None) -> None:
    if save:
        await pictures.prepare(save.pictures)
    else:
        from games.pick_a_part.own_pictures import choosing

        _decks[:] = await choosing.decks_on_offer()


def _deck_chooser(options: Mapping[str, Any], change: Change) -> Element:
    from games.pick_a_part.own_pictures import choosing

    return choosing.chooser(_decks, options["deck"], partial(change, "deck")) if _decks else None


async def _open_book(app: "App") -> None:
    from games.pick_a_part.book import screen as book

    await book.show(app)


async def _open_library(app: "App") -> None:
    from games.pick_a_part.own_pictures import library_screen

    await library_screen.show(app)


async def _print_cards(app: "App") -> None:
    from games.pick_a_part.ui import printing

    await printing.show(app)


def _keepsakes() -> Keepsakes:
    from games.pick_a_part.own_pictures import sharing

    return sharing.Keepsakes()


KIT = Kit(
    game=GAME,
    little_ones={"pictures": 4, "auto_collect": True},
    table=PickAPartTable,
    preset_picture=explain.preset_picture,
    option_controls=explain.option_controls,
    rules=explain.rules,
    outcome=outcome.outcome,
    featured_control=_deck_chooser,
    deal=_deal,
    prepare=_prepare,
    remember=outcome.remember_best,
    doors=(Door("book-open", N_("Picture book"), _open_book, "scenes/pond/frog"),),
    grown_up_doors=(Door("camera", N_("Own pictures"), _open_library),),
    keepsakes=_keepsakes,
    print_cards=_print_cards,
)
