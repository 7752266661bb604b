"""For grown-ups: all own pictures and decks, and the way to each."""

from functools import partial
from typing import Any

from engine.i18n import _
from engine.records import Unreadable
from pictures.own.formats import Deck, OwnPicture, new_id
from pictures.own.library import ALL_OWN
from pictures.own.ui.deck_screen import DeckScreen
from pictures.own.ui.editor import EditorScreen, editor_for
from pictures.own.ui.services import OwnPictures
from pictures.own.unfinished import Edits
from pictures.ui.picture import scene
from ui.device import files
from ui.device.image_files import MEGABYTES, MEGAPIXELS
from ui.page import dom
from ui.page.dom import el
from ui.page.element import Element
from ui.screen import Navigator, Screen


class LibraryScreen(Screen):
    """The screen that lists own pictures and decks."""

    name = "own-pictures"
    is_behind_gate = True

    def __init__(self, navigator: Navigator, own: OwnPictures) -> None:
        super().__init__(navigator)
        self._own = own
        self._news = el("p.news", role="status")
        self._problem = el("p.problem", role="alert")

    async def load(self) -> None:
        try:  # Any change also sweeps away the pictures that nothing needs.
            self._library = await self._own.store.change(lambda unchanged: unchanged)
        except Unreadable as error:
            self._library = await self._own.cards.library()
            self._problem.textContent = str(error)
        self._unfinished = await self._own.drafts.all()
        await self._own.store.tidy()  # A closed tab may have left half a file behind.

    def contents(self) -> list[Element | None]:
        return [
            self.header(_("Own pictures")),
            self._problem,
            self._news,
            el("section.sheet", el("h2", _("Decks")), *self._decks()),
            el("section.sheet", el("h2", _("Pictures")), *self._pictures()),
        ]

    def _decks(self) -> list[Element | None]:
        async def open_deck(deck: Deck) -> None:
            opener = partial(DeckScreen, own=self._own, deck=deck)
            await self.navigator.open(opener)

        covers = [
            self.ui.widgets.button(
                "tile", partial(open_deck, deck), *self._own.tiles.deck_cover(deck)
            )
            for deck in self._library.decks.values()
        ]
        about = _("A deck is a set of pictures to play with. Share it as one file.")
        return [
            el(
                "div.row",
                self.ui.widgets.pill(
                    "plus", _("New deck"), lambda: open_deck(Deck(new_id("deck"), _("New deck")))
                ),
                self.ui.widgets.file_picker("upload-simple", _("Open a deck file"), self._import),
            ),
            el("div.deck-shelf", *covers) if covers else el("p.note", about),
        ]

    def _pictures(self) -> list[Element | None]:
        pictures = self._library.current()
        choose = self.ui.widgets.file_picker(
            "image", _("Choose a picture"), self._add, accept="image/*,.heic"
        )
        choose.classList.add("main")
        take = self.ui.widgets.file_picker(
            "camera", _("Take a photo"), self._add, accept="image/*", capture="environment"
        )
        take.classList.add("camera")
        play = self.ui.widgets.pill(
            "play",
            _("Play with my pictures"),
            partial(self.navigator.play_deck, ALL_OWN),
        )
        shelf = (
            self._own.tiles.picture_tile(self.ui.widgets, p.id, p.names[0], partial(self._edit, p))
            for p in pictures
        )
        limits = _(
            "Up to {megabytes} MB and {megapixels} megapixels each. Pictures stay on this device, "
            "and where they were taken is not kept."
        )
        return [
            el("div.row", choose, take, play if pictures else None),
            self._drafts(),
            el("div.picture-shelf", *shelf) if pictures else _example(),
            el("p.note", limits.format(megabytes=MEGABYTES, megapixels=MEGAPIXELS)),
        ]

    def _drafts(self) -> Element | None:
        """Make a button for each picture that was left unfinished."""
        buttons = []
        for key, edits in self._unfinished.items():
            label = _("Unfinished: {name}").format(name=edits.names[0] or _("New picture"))
            original = self._library.pictures.get(key)
            go_on = partial(self._edit, original) if original else partial(self._go_on, key, edits)
            buttons.append(self.ui.widgets.pill("crop", label, go_on, "unfinished"))
        return el("div.row", *buttons) if buttons else None

    async def _go_on(self, key: str, edits: Edits) -> None:
        try:
            draft = await self._own.drafts.of_photo(key, edits)
        except Unreadable as error:
            self._report(problem=str(error))
        else:
            await self.navigator.open(partial(EditorScreen, own=self._own, draft=draft))

    async def _add(self, file: Any) -> None:
        self._report(_("Opening “{file}”…").format(file=file.name))
        try:
            editor = await editor_for(self._own, file)
        except Unreadable as error:
            self._report(problem=files.refusal(file, error))
        else:
            await self.navigator.open(editor)

    async def _edit(self, original: OwnPicture) -> None:
        draft = await self._own.drafts.of_picture(original)
        await self.navigator.open(partial(EditorScreen, own=self._own, draft=draft))

    async def _import(self, file: Any) -> None:
        self._report()
        await self.navigator.open_file(file)
        await self.load()
        self.redraw()

    def _report(self, news: str = "", problem: str = "") -> None:
        self._news.textContent, self._problem.textContent = news, problem
        self.root.scrollTop = 0


def _example() -> Element:
    nest = scene("nest")
    how = _(
        "Choose a photo or a child’s drawing, mark three things in it, and name them. "
        "It becomes one big card and three small ones."
    )
    parts = (nest.face(part) for part in range(len(nest.parts)))
    return el(
        "div.example", el("div.strip", nest.face(), dom.icon("scissors"), *parts), el("p", how)
    )
