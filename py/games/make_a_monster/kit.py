"""Make a Monster as the page sees it. The gallery and printing load when first needed."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar

from engine.demonstration import Demonstration
from engine.i18n import _
from engine.saves import Save
from engine.setup import Setup
from family.children.ui.children import Belonging
from games.make_a_monster import GAME
from games.make_a_monster.cards import SLOTS
from games.make_a_monster.demonstration import demonstration
from games.make_a_monster.narration import NAMES
from games.make_a_monster.ui import explain
from games.make_a_monster.ui.table import MonsterTable
from games.make_a_monster.undo import undo_point
from monsters.ui.creature import Creature, follow_finger
from storage.browser.local import Storage
from ui.kit import Collection, Kit, LinkReader, Options, Rule, SetOption, Shortcut
from ui.page.element import Element
from ui.play.table import Seating, Table
from ui.screen import Navigator, Opener, Screen
from ui.services import Ui

if TYPE_CHECKING:
    from monsters.album import Kept
    from monsters.ui.gallery import Gallery
    from toys.workshop.postcards import Draft


class MonsterKit(Kit):
    game = GAME
    little_ones: ClassVar[Options] = {"open_hands": True, "play_on": True, "auto_play": True}

    def __init__(self, ui: Ui, storage: Storage) -> None:
        super().__init__(ui, storage)
        self._galleries: dict[str, Gallery] = {}

    def gallery(self, child: str | None = None) -> "Gallery":
        """By default that of the child who is playing."""
        from monsters.ui.gallery import GALLERY, Gallery

        slot = self.ui.children.slot(GALLERY, child)
        return self._galleries.setdefault(slot.name, Gallery(slot))

    def residents(self) -> "list[Kept]":
        """The playing child's monsters, newest first. The last is one that every child has."""
        from monsters.album import Kept

        first = Kept("first", ("green",) * len(SLOTS), _(NAMES["green"]))
        return [*reversed(self.gallery().load().monsters.values()), first]

    def belongings(self) -> list[Belonging[Any]]:
        from monsters.ui.gallery import GALLERY

        return [*super().belongings(), GALLERY]

    def preset_picture(self, little_ones: bool) -> Element:
        return explain.preset_picture(little_ones)

    def option_controls(self, ui: Ui, options: Options, set_option: SetOption) -> list[Element]:
        return explain.option_controls(ui, options, set_option)

    def rules(self, options: Options) -> list[Rule]:
        return explain.rules(options)

    def demonstration(self, setup: Setup) -> Demonstration:
        return demonstration(setup)

    def table(self, ui: Ui, seating: Seating, root: Element) -> Table[Any]:
        return MonsterTable(ui, seating, root)

    def undo_point(self, save: Save) -> int | None:
        return undo_point(save.match, save.people)

    def remember(self, save: Save) -> None:
        for seat in save.match.view(0).finished:
            self.gallery(self.ui.children.owner_of(save.seats[seat])).remember(save, seat)

    def result_screen(self, navigator: Navigator, save: Save) -> Screen:
        from games.make_a_monster.ui.ending import EndingScreen

        return EndingScreen(navigator, self, save, self.gallery, self._open_wall)

    def toys(self) -> list[Shortcut]:
        return [self._to_wall(), self._to_workshop()]

    def links(self) -> Mapping[str, LinkReader]:
        return {"monster": self._open_postcard}

    def print_screen(self) -> Opener:
        from games.make_a_monster.ui.printing import PrintCardsScreen

        return partial(PrintCardsScreen, kit=self)

    def collection(self) -> Collection:
        from monsters.ui.gallery import GalleryCollection

        return GalleryCollection(self.gallery)

    def _newest_monster(self, ui: Ui) -> Element:
        newest = self.residents()[0]
        creature = Creature(ui, newest.monster, newest.paint)
        follow_finger(ui, [creature])
        ui.scope.later(0.6, creature.wave)
        return creature.as_picture()

    def _to_wall(self) -> Shortcut:
        label = _("Monster gallery")
        return Shortcut("images", label, self._open_wall, "gallery", self._newest_monster)

    def _open_wall(self, navigator: Navigator, child: str | None = None, visit: str = "") -> Screen:
        from toys.workshop.ui.wall import WallScreen

        return WallScreen(navigator, self.gallery(child), self._to_workshop(), visit)

    def _to_workshop(self) -> Shortcut:
        return Shortcut("puzzle-piece", _("Monster workshop"), self._open_workshop, "toy")

    def _open_workshop(self, navigator: Navigator, postcard: "Draft | None" = None) -> Screen:
        from toys.workshop.ui.workshop import WorkshopScreen

        gallery = self.gallery()
        draft = gallery.receive(postcard) if postcard else gallery.on_the_workbench
        return WorkshopScreen(navigator, gallery, self._to_wall(), draft)

    def _open_postcard(self, link: Mapping[str, str]) -> Opener:
        from toys.workshop.postcards import read_postcard

        return partial(self._open_workshop, postcard=read_postcard(link))


KIT = MonsterKit
