"""Pictures and decks as small things to tap."""

from collections.abc import Callable, Iterable

from engine.i18n import ngettext
from games.pick_a_part.own import cards
from games.pick_a_part.own.formats import Deck
from ui.dom import Element, button, el

COVER_CARDS = 3


def face(name: str) -> Element:
    image = el("img", loading="lazy", src=cards.thumbnail(name), alt="", draggable=False)
    return el("span.face", image)


def picture_tile(name: str, title: str, on_tap: Callable[[], object]) -> Element:
    return button("picture-tile", on_tap, face(name), el("bdi", title))


async def load_covers(decks: Iterable[Deck]) -> None:
    await cards.load_thumbnails(name for deck in decks for name in deck.pictures[:COVER_CARDS])


def deck_cover(deck: Deck) -> list[Element]:
    fan = el("span.deck-fan", *map(face, deck.pictures[:COVER_CARDS]))
    return [fan, el("bdi", deck.name), el("small", count(len(deck.pictures)))]


def count(pictures: int) -> str:
    return ngettext("{count} picture", "{count} pictures", pictures).format(count=pictures)
