"""One deck: its name, and which pictures are in it. Every change is stored at once."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from engine.i18n import _
from engine.records import Unreadable
from pictures.own.formats import LONGEST_NAME, Deck
from pictures.own.library import Library
from pictures.own.ui import tiles
from pictures.own.ui.services import OwnPictures
from pictures.scenes import SCENES
from ui.page import dom
from ui.page.dom import el
from ui.page.element import Element
from ui.screen import Navigator, Screen


class DeckScreen(Screen):
    """The screen on which a grown-up edits a deck."""

    name = "own-deck"
    is_behind_gate = True

    def __init__(self, navigator: Navigator, own: OwnPictures, deck: Deck) -> None:
        super().__init__(navigator)
        self._own = own
        self._deck = deck
        self._problem = el("p.problem", role="alert")
        self._count = el("b", role="status")
        self._needing_pictures = [
            self.ui.widgets.pill("play", _("Play"), self._set_up, "main"),
            self.ui.widgets.pill("share-network", _("Save as a file"), self._export),
        ]

    async def load(self) -> None:
        self._library = await self._own.cards.library()
        self._deck = self._library.decks.get(self._deck.id, self._deck)
        self._settled_name = self._deck.name
        """The deck's name before the typing that is going on now."""

    def contents(self) -> list[Element | None]:
        field = el("input", value=self._deck.name, maxlength=LONGEST_NAME, dir="auto")
        self.ui.scope.on(field, "change", self._settle_name)
        own = {picture.id: picture.names[0] for picture in self._library.current()}
        built_in = {name: _(scene.title) for name, scene in SCENES.items()}
        self._show_count()
        return [
            self.header(_("Deck")),
            self._problem,
            el(
                "div.sheet.deck-head",
                el("label", _("Deck name"), self.ui.scope.on(field, "input", self._rename)),
                el(
                    "div.row",
                    *self._needing_pictures,
                    self.ui.widgets.pill("trash", _("Delete"), self._delete),
                ),
            ),
            el("p.tip", _("Tap the pictures that belong in this deck."), " ", self._count),
            self._shelf(_("Own pictures"), own) if own else None,
            self._shelf(_("Built-in pictures"), built_in),
        ]

    def _shelf(self, heading: str, titles: dict[str, str]) -> Element:
        shelf = (self._tile(name, title) for name, title in titles.items())
        return el("section.sheet", el("h2", heading), el("div.picture-shelf", *shelf))

    def _tile(self, name: str, title: str) -> Element:
        async def toggle() -> None:
            joins = name not in self._deck.pictures
            dom.set_attributes(tile, aria_pressed=joins)
            await self._edit(lambda deck: deck.including(name) if joins else deck.excluding(name))

        tile = self._own.tiles.picture_tile(self.ui.widgets, name, title, toggle)
        tile.append(el("span.tick", dom.icon("check")))
        dom.set_attributes(tile, aria_pressed=name in self._deck.pictures)
        return tile

    def _show_count(self) -> None:
        self._count.textContent = tiles.count(len(self._deck.pictures))
        for button in self._needing_pictures:
            button.disabled = not self._deck.pictures

    async def _rename(self, event: Any) -> None:
        name = event.target.value.strip()[:LONGEST_NAME] or self._settled_name
        await self._edit(lambda deck: deck._replace(name=name))

    def _settle_name(self, event: Any) -> None:
        self._settled_name = event.target.value.strip()[:LONGEST_NAME] or self._settled_name
        event.target.value = self._settled_name

    async def _edit(self, edit: Callable[[Deck], Deck]) -> bool:
        """Apply an edit to the deck as it is stored, which another tab may have changed."""
        shown = self._deck = edit(self._deck)
        self._show_count()

        def change(library: Library) -> Library:
            return library.with_deck(edit(library.decks.get(shown.id, shown)))

        return await self._attempt(self._own.store.change(change))

    async def _set_up(self) -> None:
        if await self._edit(lambda unchanged: unchanged):
            await self.navigator.play_deck(self._deck.id)

    async def _export(self) -> None:
        async def save() -> None:
            decks = (await self._own.store.change(lambda unchanged: unchanged)).decks
            await self._own.sharing.save_deck(decks.get(self._deck.id, self._deck))

        await self._attempt(save())

    async def _delete(self) -> None:
        question = _("Delete the deck “{name}”? Its pictures stay.").format(name=self._deck.name)
        if await self.ui.dialogs.confirm(question, _("Delete")) and await self._attempt(
            self._own.store.change(partial(Library.without_deck, deck=self._deck))
        ):
            await self.navigator.back()

    async def _attempt(self, work: Awaitable[object]) -> bool:
        try:
            await work
        except Unreadable as error:
            self._problem.textContent = str(error)
            return False
        self._problem.textContent = ""
        return True
