"""The playroom as the page sees it. Its screens are imported when first opened."""

from typing import TYPE_CHECKING, Any

from engine.i18n import N_, _
from family.children.ui.children import Belonging
from games.make_a_monster import GAME as MONSTER_GAME
from games.make_a_monster.kit import MonsterKit
from games.pick_a_part import GAME as PICTURE_GAME
from games.pick_a_part.kit import PickAPartKit
from games.pick_a_part.ui.stickers import prizes_of
from toys.playroom.room import read_room
from ui.kit import Shortcut, Toy
from ui.screen import Navigator, Opener, Screen

if TYPE_CHECKING:
    from toys.playroom.ui.stock import Stock

ROOM = Belonging(
    "playroom",
    N_("Playroom"),
    read_room,
    # Two arrangements cannot be mixed, and the stickers and monsters are kept elsewhere.
    merge=lambda _here, incoming: incoming.record(),
    rejoin=lambda here, _set_aside: here.record(),
)


class Playroom(Toy):
    @property
    def monster_kit(self) -> MonsterKit:
        kit = self.kits[MONSTER_GAME.id]
        assert isinstance(kit, MonsterKit)
        return kit

    @property
    def picture_kit(self) -> PickAPartKit:
        kit = self.kits[PICTURE_GAME.id]
        assert isinstance(kit, PickAPartKit)
        return kit

    def toys(self) -> list[Shortcut]:
        def opener(navigator: Navigator) -> Screen:
            from toys.playroom.ui.screen import PlayroomScreen

            return PlayroomScreen(navigator, self.ui.children.slot(ROOM), self._load_stock)

        return [Shortcut("armchair", _("Playroom"), opener, "playroom")]

    def belongings(self) -> list[Belonging[Any]]:
        return [ROOM]

    async def _load_stock(self) -> "Stock":
        from toys.playroom.ui.stock import Stock, pictures_in

        prizes = prizes_of(self.ui)
        pictures = await self.picture_kit.load_pictures(pictures_in(prizes))
        return Stock(self.monster_kit.residents(), prizes, pictures)

    def bedroom(self) -> Opener:
        def opener(navigator: Navigator) -> Screen:
            from toys.playroom.ui.bedroom import BedroomScreen

            return BedroomScreen(navigator, self.monster_kit.residents())

        return opener
