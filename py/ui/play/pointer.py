"""The hand that points at what to tap."""

from ui.page import art, dom
from ui.page.element import Element


class Pointer:
    """The guide's hand."""

    def __init__(self, table: Element) -> None:
        self.element = dom.el("div.pointer", art.image("noto/backhand-index-pointing-up"))
        self.element.hidden = True
        self.target: Element | None = None
        table.append(self.element)

    def point_at(self, target: Element | None) -> None:
        """Point at an element, or put the hand away if `target` is None."""
        self.target = target
        self.element.hidden = target is None
        if target is not None:
            centre = dom.box(target).centre
            dom.styled(self.element, x=f"{centre.real}px", y=f"{centre.imag}px")

    def follow_resize(self) -> None:
        self.point_at(self.target)
