"""The workshop and the gallery as the page sees them. Their screens load when first opened."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from engine.game import Game
from engine.i18n import _
from monsters.gallery import Gallery
from monsters.ui.creature import Creature, follow_finger
from toys.workshop.postcards import Draft, read_postcard
from ui.feature import Feature, LinkReader, Shortcut
from ui.page.element import Element
from ui.screen import Navigator, Screen
from ui.services import Ui


class Workshop(Feature):
    """Adds the workshop, which leads on to the gallery, to the home screen. It opens postcards."""

    def __init__(self, ui: Ui, game: Game[Any, Any]) -> None:
        """An empty gallery invites the child to play `game`, in which monsters are won."""
        super().__init__(ui)
        self._game = game

    def toys(self) -> list[Shortcut]:
        return [self._to_workshop(), self._to_wall()]

    def links(self) -> Mapping[str, LinkReader]:
        return {"monster": lambda link: partial(self._open_workshop, postcard=read_postcard(link))}

    def _to_wall(self, child: str = "") -> Shortcut:
        opener = partial(self._open_wall, child=child)
        label = _("Monster gallery")
        return Shortcut("images", label, opener, "gallery", _newest_monster, inside="workshop")

    def _to_workshop(self, child: str = "") -> Shortcut:
        opener = partial(self._open_workshop, child=child)
        return Shortcut("puzzle-piece", _("Monster workshop"), opener, "workshop", _newest_monster)

    def _open_wall(self, navigator: Navigator, child: str = "", visit: str = "") -> Screen:
        from toys.workshop.ui.wall import WallScreen

        gallery = self._gallery(navigator, child)
        return WallScreen(navigator, gallery, self._to_workshop(gallery.child), self._game, visit)

    def _open_workshop(
        self, navigator: Navigator, child: str = "", postcard: Draft | None = None
    ) -> Screen:
        from toys.workshop.ui.workshop import WorkshopScreen

        gallery = self._gallery(navigator, child)
        return WorkshopScreen(navigator, gallery, self._to_wall(gallery.child), postcard)

    def _gallery(self, navigator: Navigator, child: str) -> Gallery:
        """Return the gallery of a child whose monster was followed, or else of this tab's child."""
        return Gallery(self.ui.store, child if self.ui.store.find(child) else navigator.child)


def _newest_monster(ui: Ui, child: str) -> Element:
    newest = Gallery(ui.store, child).residents()[0]
    creature = Creature(ui, newest.monster, newest.paint)
    follow_finger(ui, [creature])
    ui.scope.later(0.6, creature.wave)
    return creature.as_picture()
