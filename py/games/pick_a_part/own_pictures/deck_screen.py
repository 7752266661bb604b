"""One deck: its name, and which pictures are in it. Every change is stored at once."""

from collections.abc import Awaitable
from functools import partial
from typing import Any

from engine.i18n import _
from engine.records import Unreadable
from games.pick_a_part import GAME
from games.pick_a_part.own.formats import LONGEST_NAME, Deck
from games.pick_a_part.own.library import Library
from games.pick_a_part.own_pictures import sharing, tiles
from games.pick_a_part.own_pictures.services import OwnPictures
from games.pick_a_part.scenes import SCENES
from ui.page import dom
from ui.page.dom import el
from ui.page.element import Element
from ui.screen import Navigator, Screen


class DeckScreen(Screen):
    name = "own-deck"

    def __init__(
        self, navigator: Navigator, own: OwnPictures, library: Library, deck: Deck
    ) -> None:
        super().__init__(navigator)
        self._own = own
        self._library = library
        self._deck = deck
        self._problem = el("p.problem", role="alert")
        self._count = el("b", role="status")
        self._needing_pictures = [
            self.ui.widgets.pill("play", _("Play"), self._set_up, "main"),
            self.ui.widgets.pill("share-network", _("Save as a file"), self._export),
        ]

    def contents(self) -> list[Element | None]:
        field = el("input", value=self._deck.name, maxlength=LONGEST_NAME, dir="auto")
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
            others = tuple(each for each in self._deck.pictures if each != name)
            joins = name not in self._deck.pictures
            dom.set_attributes(tile, aria_pressed=joins)
            await self._store(self._deck._replace(pictures=(*others, name) if joins else others))

        tile = self._own.tiles.picture_tile(self.ui.widgets, name, title, toggle)
        tile.append(el("span.tick", dom.icon("check")))
        dom.set_attributes(tile, aria_pressed=name in self._deck.pictures)
        return tile

    def _show_count(self) -> None:
        self._count.textContent = tiles.count(len(self._deck.pictures))
        for button in self._needing_pictures:
            button.disabled = not self._deck.pictures

    async def _rename(self, event: Any) -> None:
        if name := event.target.value.strip()[:LONGEST_NAME]:
            await self._store(self._deck._replace(name=name))

    async def _store(self, deck: Deck) -> bool:
        self._deck = deck
        self._show_count()
        return await self._attempt(self._own.store.change(partial(Library.with_deck, deck=deck)))

    async def _set_up(self) -> None:
        if await self._store(self._deck):
            await self.navigator.set_up(GAME.id, deck=self._deck.id)

    async def _export(self) -> None:
        for button in self._needing_pictures:  # a large deck takes some seconds
            button.disabled = True
        await self._attempt(sharing.export_deck(self.ui.notices, self._own.store, self._deck))
        self._show_count()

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
