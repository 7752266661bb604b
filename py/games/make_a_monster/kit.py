"""Make a Monster as the page sees it. The gallery and printing load when first needed."""

from engine.i18n import N_
from engine.saves import Save
from games.make_a_monster import GAME
from games.make_a_monster.ui import explain, outcome
from games.make_a_monster.ui.table import MonsterTable
from ui.app import App
from ui.kit import Door, Keepsakes, Kit
from ui.page import stage


def _remember(save: Save) -> None:
    if save.match.view(0).finished:
        from games.make_a_monster.gallery.ui import store

        store.remember(save)


def _keepsakes() -> Keepsakes:
    from games.make_a_monster.gallery.ui.store import GalleryKeepsakes

    return GalleryKeepsakes()


def _open_gallery(app: App) -> None:
    from games.make_a_monster.gallery.ui.wall import WallScreen

    stage.show(WallScreen(app, toy=_TOY))


def _open_toy(app: App) -> None:
    from games.make_a_monster.gallery.ui.workshop import ToyScreen

    stage.show(ToyScreen(app, gallery=_GALLERY))


async def _print_cards(app: App) -> None:
    from games.make_a_monster.ui import printing

    await printing.show(app)


_GALLERY = Door("images", N_("Monster gallery"), _open_gallery, "monsters/pink/head")
_TOY = Door("puzzle-piece", N_("Monster workshop"), _open_toy, "monsters/orange/right-arm")

KIT = Kit(
    game=GAME,
    little_ones={"open_hands": True},
    table=MonsterTable,
    preset_picture=explain.preset_picture,
    option_controls=explain.option_controls,
    rules=explain.rules,
    outcome=outcome.outcome,
    remember=_remember,
    headline=outcome.headline,
    encore=outcome.encore,
    doors=(_GALLERY, _TOY),
    keepsakes=_keepsakes,
    print_cards=_print_cards,
)
