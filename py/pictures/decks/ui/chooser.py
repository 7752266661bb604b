"""One button that shows the present deck, and opens all the decks as pictures."""

from collections.abc import Callable
from functools import partial

from engine.i18n import N_, _
from pictures.decks.ready import Kind, ReadyDeck
from pictures.decks.ui.shelf import Shelf
from pictures.own.formats import Deck
from pictures.own.ui.tiles import count
from ui.page import art, dom
from ui.page.dom import el
from ui.page.element import Element
from ui.services import Ui

OnChoose = Callable[[str], object]
"""A handler that is given the chosen deck's id."""
HEADINGS: dict[Kind, str] = {
    "theme": N_("Themes"),
    "position": N_("Position words"),
    "sound": N_("Speech sounds of English"),
}


def deck_button(
    ui: Ui, shelf: Shelf, chosen: str, on_choose: OnChoose, usual: Deck | None = None
) -> Element:
    """Make the button that chooses a deck.

    The `usual` deck has the empty id. It is the built-in pictures unless another is given.
    """
    usual = usual or shelf.built_in()
    deck = shelf.find(chosen) or usual

    async def ask() -> None:
        if (answer := await _ask_for_deck(ui, shelf, deck.id, usual)) is not None:
            ui.scope.call(on_choose, answer)

    cover = shelf.own.tiles.deck_cover(deck)
    label = _("Deck: {name}").format(name=deck.name)
    return ui.widgets.button(
        "pill.deck-button",
        ask,
        *cover,
        dom.icon("caret-down"),
        aria_label=f"{label}, {count(len(deck.pictures))}",
        aria_haspopup="dialog",
    )


async def _ask_for_deck(ui: Ui, shelf: Shelf, chosen: str, usual: Deck) -> str | None:
    dialog = ui.dialogs.new("deck-chooser", _("Decks"))

    def choose(deck: str) -> None:
        dialog.answer(f"={deck}")  # The usual deck's id is empty, like a dismissal.

    own = (usual, *shelf.library.playable().values())
    first = el("div.deck-shelf", *(_cover(ui, shelf, deck, choose, chosen) for deck in own))
    shelves = el("div.all-decks", first, *ready_shelves(ui, shelf, choose, chosen))
    answer = await dialog.ask(el("h2", _("Decks")), dialog.close_button(), shelves)
    return answer.removeprefix("=") if answer else None


def ready_shelves(ui: Ui, shelf: Shelf, on_choose: OnChoose, chosen: str = "") -> list[Element]:
    sections, offered = [], shelf.offered()
    for kind, heading in HEADINGS.items():
        covers = [
            _sound(ui, deck, on_choose, chosen)
            if kind == "sound"
            else _cover(ui, shelf, deck.deck, on_choose, chosen)
            for deck in offered
            if deck.kind == kind
        ]
        if covers:
            row = el("div.sound-shelf" if kind == "sound" else "div.deck-shelf", *covers)
            sections.append(el("section.deck-kind", el("h2", _(heading)), row))
    return sections


def _cover(ui: Ui, shelf: Shelf, deck: Deck, on_choose: OnChoose, chosen: str) -> Element:
    cover = shelf.own.tiles.deck_cover(deck)
    is_chosen = deck.id == chosen or None
    return ui.widgets.button("tile", partial(on_choose, deck.id), *cover, aria_current=is_chosen)


def _sound(ui: Ui, deck: ReadyDeck, on_choose: OnChoose, chosen: str) -> Element:
    """Make a sound deck's small button, with the sound's letters and a thing that has the sound."""
    letters = el("b", deck.id.removeprefix("sound-").replace("-", " "), lang="en")
    return ui.widgets.button(
        "tile",
        partial(on_choose, deck.id),
        art.image(deck.targets[0].drawing),
        letters,
        aria_label=deck.deck.name,
        title=deck.deck.name,
        aria_current=deck.id == chosen or None,
    )
