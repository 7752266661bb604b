"""What the screens that show own pictures share. There is one for the page."""

from pictures.own.ui.cards import Cards
from pictures.own.ui.sharing import Sharing
from pictures.own.ui.stored_drafts import StoredDrafts
from pictures.own.ui.stored_library import StoredLibrary
from pictures.own.ui.tiles import Tiles
from pictures.towers.ui.library import ThingLibrary
from ui.services import Ui


class OwnPictures:
    """The page's store of own pictures, and the helpers that draw them."""

    def __init__(self, ui: Ui) -> None:
        self.store = StoredLibrary(ui.store)
        self.drafts = StoredDrafts(ui.store, self.store)
        self.cards = Cards(self.store, ui.shared(ThingLibrary))
        self.sharing = Sharing(ui, self.store)
        self.tiles = Tiles(ui.scope, self.store, ui.shared(ThingLibrary))
