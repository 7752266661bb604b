"""Loads a child's stickers and backdrops, with the pictures that they come from."""

from pictures.decks.ui.tools import shelf_of
from pictures.own.library import Library
from pictures.scenes import SCENES
from pictures.stickers import STARTERS, Prizes, picture_of
from pictures.ui.picture import Picture
from ui.services import Ui


async def load_prizes(ui: Ui, child: str) -> tuple[Prizes, dict[str, Picture], Library]:
    """Return the prizes under their latest ids, their pictures, and the library that has those."""
    cards, prizes = shelf_of(ui).own.cards, ui.store.get(Prizes, child)
    library = Library() if prizes.pictures() <= SCENES.keys() else await cards.library()
    prizes = prizes.following(library.latest)
    return prizes, await cards.load({*map(picture_of, STARTERS), *prizes.pictures()}), library
