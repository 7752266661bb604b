"""Pages for the printer, with their preview: cards, their backs and a rule sheet.

Lengths are in millimetres.
"""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from functools import partial
from itertools import count
from typing import NamedTuple

from js import navigator, window

from engine.i18n import N_, _, ngettext
from ui.app import App
from ui.kit import Kit
from ui.page import dom, stage, widgets
from ui.page.dom import Element, el, icon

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


Stacks = Callable[[str], Awaitable[list[Stack]]]
"""The cards of a deck."""


class PrintScreen(stage.Screen):
    name = "print"

    def __init__(self, title: str, back: Callable[[], object], pages: list[Element]) -> None:
        self._title = title
        self._back = back
        self._pages = pages
        self._paper = "letter" if navigator.language[-2:].upper() in LETTER_REGIONS else "a4"

    def contents(self) -> list[Element | None]:
        papers = {paper: (_(name), [_(name)]) for paper, name in PAPERS.items()}
        paper = widgets.choices(_("Paper"), papers, self._paper, self._choose_paper)
        controls = el(
            "div.sheet.print-controls",
            widgets.setting("copy", _("Paper"), paper),
            *self._options(),
            widgets.pill("printer", _("Print"), lambda: window.print(), "main"),
            *self._advice(),
        )
        preview = el("div.preview", *self._pages, data_paper=self._paper)
        return [widgets.header(self._title, self._back), el("div.desk", controls, preview)]

    def _options(self) -> list[Element | None]:
        return []

    def _advice(self) -> list[Element | None]:
        return []

    def _choose_paper(self, paper: str) -> None:
        self._paper = paper
        self.redraw()


class GamePrintScreen(PrintScreen):
    def __init__(
        self, kit: Kit, back: Callable[[], object], load: Stacks, decks: Mapping[str, str]
    ) -> None:
        super().__init__(_("Print {game}").format(game=_(kit.game.title)), back, [])
        self._kit = kit
        self._load = load
        self._decks = decks
        self._deck = ""
        self._stacks: list[Stack] = []
        self._with_backs = True

    async def choose_deck(self, deck: str) -> None:
        self._deck = deck
        stacks = await self._load(deck)
        if deck == self._deck:  # or a later choice has overtaken this one
            self._stacks = stacks
            self._lay_out()

    def _choose_backs(self, with_backs: bool) -> None:
        self._with_backs = with_backs
        self._lay_out()

    def _lay_out(self) -> None:
        # The rules come last, or every back would land on the wrong sheet.
        self._pages = [*_card_pages(self._stacks, self._with_backs), _rule_page(self._kit)]
        if stage.current() is self:
            self.redraw()

    def _options(self) -> list[Element | None]:
        options = (
            el("option", name, value=deck, selected="" if deck == self._deck else None)
            for deck, name in self._decks.items()
        )
        field = dom.on(el("select", *options), "change", lambda e: self.choose_deck(e.target.value))
        decks = el("label.setting", icon("images"), el("span.label", _("Deck")), field)
        backs = widgets.switch("cards", _("Print the backs"), self._with_backs, self._choose_backs)
        return [decks if self._decks else None, backs]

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


async def show_game(
    app: App, game: str, load: Stacks, decks: Mapping[str, str] | None = None
) -> None:
    """`decks` are the names of those to choose from, by id, in a game that has a choice."""
    before = stage.current()
    back = partial(stage.show, before) if before and before.name == "grown-ups" else app.home
    screen = GamePrintScreen(app.kits[game], back, load, decks or {})
    await screen.choose_deck(next(iter(decks or {}), ""))
    stage.show(screen)


def page(kind: str, *children: Element) -> Element:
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
    rows = -(-len(cards) // columns)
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
            el("div", el("p", rule.text), el("p.detail", rule.ruling) if rule.ruling else None),
        )
        for rule in kit.rules()
    )
    title = el("h2", _(kit.game.title), el("small", _("How to play")))
    return page("rule-sheet", title, el("ol", *rules))
