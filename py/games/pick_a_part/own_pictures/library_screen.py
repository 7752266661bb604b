"""For grown-ups: all own pictures and decks, and the way to each."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from engine.i18n import _
from engine.records import Unreadable
from games.pick_a_part import GAME
from games.pick_a_part.own import headers
from games.pick_a_part.own.formats import Deck, OwnPicture, new_id
from games.pick_a_part.own.library import ALL_OWN, Library
from games.pick_a_part.own_pictures import cards, photos, sharing, store, tiles
from games.pick_a_part.own_pictures.deck_screen import DeckScreen
from games.pick_a_part.own_pictures.draft import Draft
from games.pick_a_part.own_pictures.editor import EditorScreen
from games.pick_a_part.ui.pictures import picture
from ui.app import App
from ui.device import files, preferences
from ui.page import dom, stage
from ui.page.dom import Element, el
from ui.page.widgets import header, pill
from ui.screens.grown_ups import GrownUpsScreen


async def show(app: App, news: str = "") -> None:
    try:
        library, problem = await store.change(lambda unchanged: unchanged), ""  # which sweeps it
    except Unreadable as error:
        library, problem = await cards.library(), str(error)
    stage.show(LibraryScreen(app, library, news, problem))


class LibraryScreen(stage.Screen):
    name = "own-pictures"

    def __init__(self, app: App, library: Library, news: str, problem: str) -> None:
        self._app = app
        self._library = library
        self._return: Callable[[], object] = partial(show, app)
        self._news = el("p.news", news or None, role="status")
        self._problem = el("p.problem", problem or None, role="alert")

    def contents(self) -> list[Element | None]:
        app = self._app
        return [
            header(_("Own pictures"), lambda: stage.show(GrownUpsScreen(app, app.home))),
            self._problem,
            self._news,
            el("section.sheet", el("h2", _("Decks")), *self._decks()),
            el("section.sheet", el("h2", _("Pictures")), *self._pictures()),
        ]

    def _decks(self) -> list[Element | None]:
        def open_deck(deck: Deck) -> None:
            play = partial(self._set_up, deck.id)
            stage.show(DeckScreen(self._library, deck, self._return, play))

        covers = [
            dom.button("tile", partial(open_deck, deck), *tiles.deck_cover(deck))
            for deck in self._library.decks.values()
        ]
        about = _("A deck is a set of pictures to play with. Share it as one file.")
        return [
            el(
                "div.row",
                pill("plus", _("New deck"), lambda: open_deck(Deck(new_id("deck"), _("New deck")))),
                files.picker("upload-simple", _("Open a deck file"), self._import),
            ),
            el("div.deck-shelf", *covers) if covers else el("p.note", about),
        ]

    def _pictures(self) -> list[Element | None]:
        pictures = self._library.current()
        choose = files.picker("image", _("Choose a picture"), self._add, accept="image/*,.heic")
        choose.classList.add("main")
        take = files.picker(
            "camera", _("Take a photo"), self._add, accept="image/*", capture="environment"
        )
        take.classList.add("camera")
        play = pill("play", _("Play with my pictures"), partial(self._set_up, ALL_OWN))
        shelf = (tiles.picture_tile(p.id, p.names[0], partial(self._edit, p)) for p in pictures)
        limits = _(
            "Up to {megabytes} MB and {megapixels} megapixels each. Pictures stay on this device, "
            "and where they were taken is not kept."
        )
        return [
            el("div.row", choose, take, play if pictures else None),
            el("div.picture-shelf", *shelf) if pictures else _example(),
            el("p.note", limits.format(megabytes=headers.MEGABYTES, megapixels=headers.MEGAPIXELS)),
        ]

    async def _add(self, file: Any) -> None:
        self._report(_("Opening “{file}”…").format(file=file.name))
        try:
            canvas, frame = await photos.open_photo(file)
        except Unreadable as error:
            self._report(problem=files.refusal(file, error))
        else:
            self._open_editor(Draft(canvas, frame))

    async def _edit(self, original: OwnPicture) -> None:
        self._open_editor(await Draft.of(original))

    def _open_editor(self, draft: Draft) -> None:
        if stage.current() is self:
            stage.show(EditorScreen(draft, self._return))

    async def _import(self, file: Any) -> None:
        self._report(_("Opening “{file}”…").format(file=file.name))
        try:
            deck = await sharing.import_deck(file)
        except Unreadable as error:
            self._report(problem=files.refusal(file, error))
            return
        if stage.current() is self:
            await show(self._app, _("The deck “{name}” is ready to play.").format(name=deck.name))

    def _report(self, news: str = "", problem: str = "") -> None:
        self._news.textContent, self._problem.textContent = news, problem
        self.root.scrollTop = 0

    async def _set_up(self, deck: str) -> None:
        setup = self._app.last_setup(GAME.id)
        chosen = replace(setup, options={**setup.options, "deck": deck})
        preferences.change(setups={**preferences.current().setups, GAME.id: chosen})
        await self._app.set_up(GAME.id)


def _example() -> Element:
    nest = picture("nest")
    how = _(
        "Choose a photo or a child’s drawing, mark three things in it, and name them. "
        "It becomes one big card and three small ones."
    )
    parts = (nest.face(part) for part in range(len(nest.parts)))
    return el(
        "div.example", el("div.strip", nest.face(), dom.icon("scissors"), *parts), el("p", how)
    )
