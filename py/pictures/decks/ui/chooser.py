"""One button that shows the present deck, and opens all the decks as pictures."""

from collections.abc import Callable
from functools import partial

from engine.i18n import N_, _
from pictures.decks.ready import Kind
from pictures.decks.ui.shelf import Shelf
from pictures.decks.ui.sounds import sound_shelf
from pictures.own.formats import Deck
from ui.page import dom
from ui.page.dom import el
from ui.page.element import Element
from ui.services import Ui

OnChoose = Callable[[str], object]
"""A handler that is given the chosen deck's id."""
HEADINGS: dict[Kind, str] = {
    "theme": N_("Themes"),
    "position": N_("Position words"),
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

    label = _("Deck: {name}").format(name=deck.name)
    return ui.widgets.button(
        "pill.deck-button",
        ask,
        *shelf.cover(deck),
        dom.icon("caret-down"),
        aria_label=f"{label}, {shelf.size(deck)}",
        aria_haspopup="dialog",
    )


async def _ask_for_deck(ui: Ui, shelf: Shelf, chosen: str, usual: Deck) -> str | None:
    dialog = ui.dialogs.new("deck-chooser", _("Decks"))

    def choose(deck: str) -> None:
        dialog.answer(f"={deck}")  # The usual deck's id is empty, like a dismissal.

    own = (usual, *shelf.towers.for_children(), *shelf.library.playable().values())
    first = el("div.deck-shelf", *(_cover(ui, shelf, deck, choose, chosen) for deck in own))
    is_grown_up = ui.stage.is_showing("print") or (
        ui.stage.screen and ui.stage.screen.is_behind_gate
    )
    sounds = await sound_shelf(ui, choose, chosen) if is_grown_up else None
    shelves = el("div.all-decks", first, *ready_shelves(ui, shelf, choose, chosen), sounds)
    answer = await dialog.ask(el("h2", _("Decks")), dialog.close_button(), shelves)
    return answer.removeprefix("=") if answer else None


def ready_shelves(ui: Ui, shelf: Shelf, on_choose: OnChoose, chosen: str = "") -> list[Element]:
    sections, offered = [], shelf.offered()
    for kind, heading in HEADINGS.items():
        decks = (each.deck for each in offered if each.kind == kind)
        if covers := [_cover(ui, shelf, deck, on_choose, chosen) for deck in decks]:
            row = el("div.deck-shelf", *covers)
            sections.append(el("section.deck-kind", el("h2", _(heading)), row))
    return sections


def _cover(ui: Ui, shelf: Shelf, deck: Deck, on_choose: OnChoose, chosen: str) -> Element:
    choose, is_chosen = partial(on_choose, deck.id), deck.id == chosen or None
    return ui.widgets.button("tile", choose, *shelf.cover(deck), aria_current=is_chosen)
