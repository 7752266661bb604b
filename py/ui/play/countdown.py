"""How many turns are left, when playing together."""

from engine.i18n import ngettext
from ui.page import art, dom
from ui.page.dom import el


class Countdown:
    """The track on which the sun travels towards the moon, a step for each turn."""

    def __init__(self, turns: int) -> None:
        self._turns = turns
        self._count = el("b")
        sun = el("span.sun", art.image("noto/sun-with-face"), self._count)
        track = el("span.track", el("span.journey", sun))
        moon = art.image("noto/first-quarter-moon-face")
        self.element = el("div.countdown", track, moon, role="img")

    def draw(self, left: int) -> None:
        self._count.textContent = str(left)
        label = ngettext("{count} turn left", "{count} turns left", left).format(count=left)
        dom.set_attributes(self.element, aria_label=label)
        dom.styled(self.element, gone=round(1 - left / self._turns, 3))
