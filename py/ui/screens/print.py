"""Pages for the printer, with their preview: cards, their backs and a rule sheet.

Lengths are in millimetres.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import asdict
from itertools import count
from math import ceil
from typing import NamedTuple

from pyscript import window

from engine.i18n import N_, _, ngettext
from ui.kit import Kit
from ui.page import dom
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.page.widgets import setting
from ui.screen import Navigator, Screen

ROOM_ACROSS, ROOM_DOWN = 180, 240
"""What cards may cover. It is the same on both papers, so cards from either can be mixed."""
# Translators: paper sizes. Letter is the North American one.
PAPERS = {"a4": N_("A4"), "letter": N_("US Letter")}
LETTER_REGIONS = {"US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "PR", "DO", "SV"}


class Stack(NamedTuple):
    """Cards of one size with one back. Faces and backs are 1em high."""

    faces: list[Element]
    back: Callable[[], Element]
    width: int
    height: int


class PrintScreen(Screen):
    """The base of every screen that previews pages and prints them."""

    name = "print"

    def __init__(self, navigator: Navigator, title: str, pages: list[Element]) -> None:
        super().__init__(navigator)
        region = window.navigator.language[-2:].upper()
        self._title = title
        self._pages = pages
        self._paper = "letter" if region in LETTER_REGIONS else "a4"

    def contents(self) -> list[Element | None]:
        papers = {paper: (_(name), [_(name)]) for paper, name in PAPERS.items()}
        paper = self.ui.widgets.choices(_("Paper"), papers, self._paper, self._choose_paper)
        controls = el(
            "div.sheet.print-controls",
            setting("copy", _("Paper"), paper),
            *self._options(),
            self.ui.widgets.pill("printer", _("Print"), lambda: window.print(), "main"),
            *self._advice(),
        )
        preview = el("div.preview", *self._pages, data_paper=self._paper)
        return [self.header(self._title), el("div.desk", controls, preview)]

    def _options(self) -> list[Element | None]:
        return []

    def _advice(self) -> list[Element | None]:
        return []

    def _choose_paper(self, paper: str) -> None:
        self._paper = paper
        self.redraw()


class GamePrintScreen(PrintScreen, ABC):
    """The print screen for a game's cards, which the game's own subclass supplies."""

    def __init__(self, navigator: Navigator, kit: Kit) -> None:
        super().__init__(navigator, _("Print {game}").format(game=_(kit.game.title)), [])
        self._kit = kit
        self._deck = ""
        self._stacks: list[Stack] = []
        self._with_backs = True

    def deck_control(self, deck: str) -> Element | None:
        """Make a control that shows this deck and calls `choose_deck`, if the game has decks."""
        return None

    @abstractmethod
    async def stacks(self, deck: str) -> list[Stack]: ...

    async def load(self) -> None:
        await self.choose_deck("")

    async def choose_deck(self, deck: str) -> None:
        self._deck = deck
        stacks = await self.stacks(deck)
        if deck == self._deck:  # Otherwise a later choice has overtaken this one.
            self._stacks = stacks
            self._lay_out()

    def _choose_backs(self, with_backs: bool) -> None:
        self._with_backs = with_backs
        self._lay_out()

    def _lay_out(self) -> None:
        # The rules come last, or every back would land on the wrong sheet.
        self._pages = [*_card_pages(self._stacks, self._with_backs), _rule_page(self._kit)]
        if self.ui.stage.screen is self:
            self.redraw()

    def _options(self) -> list[Element | None]:
        backs = self.ui.widgets.switch(
            "cards", _("Print the backs"), self._with_backs, self._choose_backs
        )
        return [self.deck_control(self._deck), backs]

    def _advice(self) -> list[Element | None]:
        cards, pages = sum(len(stack.faces) for stack in self._stacks), len(self._pages)
        amounts = (
            ngettext("{count} card", "{count} cards", cards).format(count=cards),
            ngettext("{count} page", "{count} pages", pages).format(count=pages),
        )
        two_sided = _(
            "Print on both sides, flipping on the long edge. If your printer cannot, print the "
            "odd pages, turn them over, then print the even pages."
        )
        cutting = _("Use thick paper, print at actual size, and cut along the marks.")
        return [
            el("p.amounts", " · ".join(amounts), role="status"),
            el("p.note", icon("arrows-clockwise"), two_sided) if self._with_backs else None,
            el("p.note", icon("scissors"), cutting),
        ]


def page(kind: str, *children: Element | None) -> Element:
    return el("div.page", el(f"div.paper.{kind}", *children))


def _card_pages(stacks: list[Stack], with_backs: bool) -> Iterator[Element]:
    numbers = count(1)
    for stack in stacks:
        columns = ROOM_ACROSS // stack.width
        per_sheet = columns * (ROOM_DOWN // stack.height)
        for first in range(0, len(stack.faces), per_sheet):
            number, faces = next(numbers), stack.faces[first : first + per_sheet]
            title = _("Sheet {number}, front").format(number=number)
            yield page("fronts", el("p", title), _grid(faces, stack, columns, "ltr"))
            if with_backs:
                # Turning a sheet on its long edge swaps left and right, in every language.
                backs = _grid([stack.back() for _face in faces], stack, columns, "rtl")
                yield page("backs", el("p", _("Sheet {number}, back").format(number=number)), backs)


def _grid(cards: list[Element], stack: Stack, columns: int, direction: str) -> Element:
    rows = ceil(len(cards) / columns)
    marks = [dom.styled(el("i.cut-down"), at=column) for column in range(columns + 1)]
    marks += [dom.styled(el("i.cut-across"), at=row) for row in range(rows + 1)]
    cells = (el("div.cell", card) for card in cards)
    grid = el("div.cells", *marks, *cells, dir=direction, aria_hidden=True)
    return dom.styled(grid, columns=columns, width=f"{stack.width}mm", height=f"{stack.height}mm")


def _rule_page(kit: Kit) -> Element:
    rules = (
        el(
            "li",
            el("div.strip", *rule.pictures, aria_hidden=True),
            el("div", el("p", _(rule.text)), el("p.detail", rule.ruling) if rule.ruling else None),
        )
        for rule in kit.rules(asdict(kit.game.options()))
    )
    title = el("h2", _(kit.game.title), el("small", _("How to play")))
    return page("rule-sheet", title, el("ol", *rules))
