"""The workshop and the gallery as the page sees them. Their screens load when first opened."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from typing import Any

from engine.game import Game
from engine.i18n import _
from family.children.ui.children import Belonging
from monsters.ui.creature import Creature, follow_finger
from monsters.ui.gallery import GALLERY, gallery_of
from toys.workshop.postcards import Draft, read_postcard
from ui.feature import Feature, LinkReader, Shortcut
from ui.page.element import Element
from ui.screen import Navigator, Screen
from ui.services import Ui


class Workshop(Feature):
    """Adds the workshop and the gallery to the home screen, and opens postcards."""

    def __init__(self, ui: Ui, game: Game[Any, Any]) -> None:
        """An empty gallery invites the child to play `game`, in which monsters are won."""
        super().__init__(ui)
        self._game = game
        self._on_the_workbench: defaultdict[str, Draft] = defaultdict(Draft)
        """Each child's half-built monster is held here, so that leaving loses nothing."""

    def toys(self) -> list[Shortcut]:
        return [self._to_wall(), self._to_workshop()]

    def links(self) -> Mapping[str, LinkReader]:
        return {"monster": lambda link: partial(self._open_workshop, postcard=read_postcard(link))}

    def belongings(self) -> list[Belonging[Any]]:
        return [GALLERY]

    def _to_wall(self) -> Shortcut:
        return Shortcut("images", _("Monster gallery"), self._open_wall, "gallery", _newest_monster)

    def _to_workshop(self) -> Shortcut:
        return Shortcut("puzzle-piece", _("Monster workshop"), self._open_workshop, "workshop")

    def _open_wall(self, navigator: Navigator, child: str | None = None, visit: str = "") -> Screen:
        from toys.workshop.ui.wall import WallScreen

        return WallScreen(
            navigator, gallery_of(self.ui, child), self._to_workshop(), self._game, visit
        )

    def _open_workshop(self, navigator: Navigator, postcard: Draft | None = None) -> Screen:
        from toys.workshop.ui.workshop import WorkshopScreen

        child = self.ui.children.playing
        # A postcard goes on the workbench only if that is empty, so it destroys nothing.
        if postcard and not self._on_the_workbench[child].colours:
            self._on_the_workbench[child] = postcard
        draft = postcard or self._on_the_workbench[child]
        return WorkshopScreen(navigator, gallery_of(self.ui), self._to_wall(), draft)


def _newest_monster(ui: Ui) -> Element:
    newest = gallery_of(ui).residents()[0]
    creature = Creature(ui, newest.monster, newest.paint)
    follow_finger(ui, [creature])
    ui.scope.later(0.6, creature.wave)
    return creature.as_picture()
