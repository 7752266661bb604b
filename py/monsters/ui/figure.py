"""A still picture of a monster: six parts over a silhouette. A `Creature` is a living one."""

from pyscript import window

from engine.i18n import _
from monsters.paint import letters_of, recoloured, swaps, with_letters
from monsters.parts import BACK_TO_FRONT, SLOTS, WILD, Monster, Piece
from monsters.words import piece_name
from ui.page import art, dom
from ui.page.dom import el
from ui.page.element import Element

NO_PARTS: Monster = (None,) * len(SLOTS)


class Figure:
    """A still monster whose parts can be changed."""

    def __init__(self, monster: Monster = NO_PARTS, classes: str = "", paint: str = "") -> None:
        self._paint = paint
        self._limbs = {slot: el("span.limb", data_slot=slot) for slot in BACK_TO_FRONT}
        self._pieces: dict[str, Piece | None] = {}
        self.element = el(f"span.monster.{classes}", *self._limbs.values(), role="img")
        self.draw(monster)

    def draw(self, monster: Monster) -> None:
        for slot, piece in zip(SLOTS, monster, strict=True):
            self.put(slot, piece)

    def put(self, slot: str, piece: Piece | None) -> None:
        """Put a piece in a slot.

        A part that takes a painted one's place comes in its own colours.
        """
        if slot in self._pieces:
            if self._pieces[slot] == piece and not letters_of(self._paint, slot):
                return
            self._paint = with_letters(self._paint, slot, "")
        self._pieces[slot] = piece
        x, y, w, h = art.box(drawing_of(piece, slot))
        self._limbs[slot].replaceChildren(dom.styled(self._picture(slot), x=x, y=y, w=w, h=h))
        self._limbs[slot].classList.toggle("filled", bool(piece))
        self._describe()

    def limb(self, slot: str) -> Element:
        return self._limbs[slot]

    def part(self, slot: str) -> Element:
        """The picture in a slot, or its outline."""
        return dom.find(self._limbs[slot], ".piece")

    def _picture(self, slot: str) -> Element:
        drawing = drawing_of(self._pieces[slot], slot)
        return el("img.piece", src=painted_url(drawing, self._swaps(slot)), alt="", draggable=False)

    def _swaps(self, slot: str) -> dict[str, str]:
        piece, letters = self._pieces[slot], letters_of(self._paint, slot)
        return swaps(art.svg(drawing_of(piece, slot)), letters) if piece and letters else {}

    def _name(self, piece: Piece, slot: str) -> str:
        return piece_name(piece, slot)

    def _describe(self) -> None:
        names = [self._name(piece, slot) for slot, piece in self._pieces.items() if piece]
        dom.set_attributes(self.element, aria_label=", ".join(names) or _("No parts yet"))


def drawing_of(piece: Piece | None, slot: str) -> str:
    return f"monsters/{piece.colour if piece else 'outline'}/{slot}"


def data_url(svg: str) -> str:
    """Return an SVG as a `data:` address.

    Unlike a blob, it needs no freeing, and never bars a canvas from being read on file://.
    """
    return f"data:image/svg+xml,{window.encodeURIComponent(svg)}"


def painted_url(drawing: str, swapped: dict[str, str]) -> str:
    return data_url(recoloured(art.svg(drawing), swapped)) if swapped else art.url(drawing)


def piece_image(piece: Piece, slot: str) -> Element:
    return art.image(drawing_of(piece, slot))


def one_colour(colour: str, *, without: tuple[str, ...] = ()) -> Monster:
    return tuple(
        None if slot in without else Piece(WILD if colour == WILD else f"{colour}-{slot}")
        for slot in SLOTS
    )
