"""Pictures and decks as small things to tap. No screen waits for their thumbnails."""

from collections.abc import Callable

from engine.i18n import ngettext
from engine.records import Unreadable
from pictures.own.formats import Deck
from pictures.own.ui import photos
from pictures.own.ui.stored_library import StoredLibrary
from pictures.scenes import SCENES
from pictures.towers.tower import is_tower
from pictures.towers.ui.library import ThingLibrary
from ui.page import art
from ui.page.dom import el
from ui.page.element import Element
from ui.page.tasks import Tasks
from ui.page.widgets import Widgets

COVER_CARDS = 3
BATCH = 24


class Tiles:
    """Makes the tiles for pictures and decks, and fills in their thumbnails later."""

    def __init__(self, tasks: Tasks, store: StoredLibrary, things: ThingLibrary) -> None:
        self._things = things
        self._tasks = tasks
        self._store = store
        self._urls: dict[str, str] = {}
        self._waiting: dict[str, list[Element]] = {}

    def face(self, name: str) -> Element:
        url = self._url(name)
        image = el("img", loading="lazy", src=url, alt="", draggable=False)
        if url is None:
            if not self._waiting:
                self._tasks.spawn(self._fill_in())
            self._waiting.setdefault(name, []).append(image)
        return el("span.face", image)

    def picture_tile(
        self, widgets: Widgets, name: str, title: str, on_tap: Callable[[], object]
    ) -> Element:
        return widgets.button("picture-tile", on_tap, self.face(name), el("bdi", title))

    def deck_cover(self, deck: Deck, note: str = "") -> list[Element | str]:
        """Draw a deck with its name, and a note in place of the number of its pictures."""
        fan = el("span.deck-fan", *map(self.face, deck.pictures[:COVER_CARDS]))
        return [fan, el("bdi", deck.name), " ", el("small", note or count(len(deck.pictures)))]

    def _url(self, name: str) -> str | None:
        is_drawn = name in SCENES or self._things.find(name)
        return art.url(f"scenes/{name}") if is_drawn else self._urls.get(name)

    async def _fill_in(self) -> None:
        while batch := list(self._waiting)[:BATCH]:
            if any(map(is_tower, batch)):
                await self._things.load()
            try:
                found = await self._store.thumbnails(batch)
            except Unreadable:
                found = {}
            self._urls.update((name, photos.url(image)) for name, image in found.items())
            for name in batch:
                for image in self._waiting.pop(name):
                    image.src = self._url(name) or art.url("cards/back-large")


def count(pictures: int) -> str:
    return ngettext("{count} picture", "{count} pictures", pictures).format(count=pictures)
