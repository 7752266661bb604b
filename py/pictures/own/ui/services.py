"""What the screens that show own pictures share. The kit makes one, on first use."""

from collections.abc import Callable

from pictures.own.ui.cards import Cards
from pictures.own.ui.sharing import PictureCollection
from pictures.own.ui.store import Store
from pictures.own.ui.tiles import Tiles
from storage.browser.saved_games import SavedGames
from ui.services import Ui


class OwnPictures:
    def __init__(self, ui: Ui, everyones_saves: Callable[[], list[SavedGames]]) -> None:
        self.store = Store(ui.notices, everyones_saves)
        self.cards = Cards(self.store)
        self.sharing = PictureCollection(ui, self.store)
        self.tiles = Tiles(ui.scope, self.store)
