"""The playroom as the page sees it. Its screens are imported when first opened."""

from typing import TYPE_CHECKING, Any

from engine.i18n import N_, _
from family.children.ui.children import Belonging
from monsters.ui.gallery import gallery_of
from pictures.decks.ui.tools import shelf_of
from pictures.ui.prizes import prizes_of
from toys.playroom.room import read_room
from ui.feature import Feature, Shortcut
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


class Playroom(Feature):
    """Adds the playroom to the home screen, and gives bedtime its bedroom."""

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
        pictures = await shelf_of(self.ui).own.cards.load(pictures_in(prizes))
        return Stock(gallery_of(self.ui).residents(), prizes, pictures)

    def bedroom(self) -> Opener:
        def opener(navigator: Navigator) -> Screen:
            from toys.playroom.ui.bedroom import BedroomScreen

            return BedroomScreen(navigator, gallery_of(self.ui).residents())

        return opener
