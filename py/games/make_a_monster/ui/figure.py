"""A monster on screen: six parts over a silhouette."""

from engine.i18n import _
from games.make_a_monster.cards import SLOTS, WILD, Monster, Piece
from games.make_a_monster.narration import piece_name
from ui.page import art, dom
from ui.page.dom import el
from ui.page.element import Element

BACK_TO_FRONT = ("left-leg", "right-leg", "left-arm", "right-arm", "body", "head")
NO_PARTS: Monster = (None,) * len(SLOTS)


class Figure:
    def __init__(self, monster: Monster = NO_PARTS, classes: str = "") -> None:
        self._limbs = {slot: el("span.limb", data_slot=slot) for slot in BACK_TO_FRONT}
        self._pieces: dict[str, Piece | None] = {}
        self.element = el(f"span.monster.{classes}", *self._limbs.values(), role="img")
        self.draw(monster)

    def draw(self, monster: Monster) -> None:
        for slot, piece in zip(SLOTS, monster, strict=True):
            self.put(slot, piece)

    def put(self, slot: str, piece: Piece | None) -> None:
        if slot in self._pieces and self._pieces[slot] == piece:
            return
        self._pieces[slot] = piece
        drawing = f"monsters/{piece.colour if piece else 'outline'}"
        x, y, w, h = art.box(f"{drawing}/{slot}")
        limb = self._limbs[slot]
        limb.replaceChildren(
            dom.styled(art.image(f"{drawing}/{slot}", "piece"), x=x, y=y, w=w, h=h)
        )
        if piece and slot == "head":
            limb.append(art.image(f"{drawing}/blink", "blink"))
        limb.classList.toggle("filled", bool(piece))
        names = [piece_name(held, each) for each, held in self._pieces.items() if held]
        dom.set_attributes(self.element, aria_label=", ".join(names) or _("No parts yet"))

    def limb(self, slot: str) -> Element:
        return self._limbs[slot]

    def part(self, slot: str) -> Element:
        """The picture in a slot, or its outline."""
        return dom.find(self._limbs[slot], ".piece")


def piece_image(piece: Piece, slot: str) -> Element:
    return art.image(f"monsters/{piece.colour}/{slot}")


def one_colour(colour: str, *, without: tuple[str, ...] = ()) -> Monster:
    return tuple(
        None if slot in without else Piece(WILD if colour == WILD else f"{colour}-{slot}")
        for slot in SLOTS
    )
