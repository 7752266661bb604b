"""Pictures and decks as small things to tap. No screen waits for their thumbnails."""

from collections.abc import Callable

from engine.i18n import ngettext
from engine.records import Unreadable
from games.pick_a_part.own.formats import Deck
from games.pick_a_part.own_pictures import photos, store
from games.pick_a_part.scenes import SCENES
from ui.page import art, tasks
from ui.page.dom import Element, button, el

COVER_CARDS = 3
BATCH = 24

_urls: dict[str, str] = {}
_waiting: dict[str, list[Element]] = {}


def face(name: str) -> Element:
    url = art.url(f"scenes/{name}") if name in SCENES else _urls.get(name)
    image = el("img", loading="lazy", src=url, alt="", draggable=False)
    if url is None:
        if not _waiting:
            tasks.spawn(_fill_in())
        _waiting.setdefault(name, []).append(image)
    return el("span.face", image)


def picture_tile(name: str, title: str, on_tap: Callable[[], object]) -> Element:
    return button("picture-tile", on_tap, face(name), el("bdi", title))


def deck_cover(deck: Deck) -> list[Element]:
    fan = el("span.deck-fan", *map(face, deck.pictures[:COVER_CARDS]))
    return [fan, el("bdi", deck.name), el("small", count(len(deck.pictures)))]


def count(pictures: int) -> str:
    return ngettext("{count} picture", "{count} pictures", pictures).format(count=pictures)


async def _fill_in() -> None:
    while batch := list(_waiting)[:BATCH]:
        try:
            found = await store.thumbnails(batch)
        except Unreadable:
            found = {}
        _urls.update((name, photos.url(image)) for name, image in found.items())
        for name in batch:
            for image in _waiting.pop(name):
                image.src = _urls.get(name) or art.url("cards/back-large")
