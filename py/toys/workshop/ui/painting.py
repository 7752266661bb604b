"""Colouring a kept monster in: pick a crayon, then tap an area."""

from functools import partial
from typing import Any

from pyscript.ffi import to_js

from engine.i18n import _
from engine.lines import S_, line
from monsters.album import Kept
from monsters.gallery import Gallery
from monsters.paint import BLANK, CRAYONS
from monsters.parts import piece_at
from monsters.ui.figure import data_url
from monsters.words import piece_name
from toys.workshop.drawing import SIDE
from toys.workshop.sheet import Sheet, Spot
from toys.workshop.ui.take_away import colouring_page
from ui.input.touch import PALM
from ui.page import art, dom
from ui.page.dom import el
from ui.page.element import Element
from ui.screen import Navigator, Screen

NEAR_MISSES = (0, 5, -5, 5j, -5j, 10, -10, 10j, -10j)
"""A finger on the outline or just outside it still fills the nearest area."""


class PaintingScreen(Screen):
    """The screen on which a child colours a monster in."""

    name = "painting"

    def __init__(self, navigator: Navigator, gallery: Gallery, kept: Kept) -> None:
        super().__init__(navigator)
        self._gallery = gallery
        self._kept = gallery.load().monsters.get(kept.id, kept)
        self._sheet = Sheet(kept.parts, self._kept.paint, art.svg)
        self._crayon = next(iter(CRAYONS))
        self._map = el("canvas", width=SIDE, height=SIDE).getContext(
            "2d", to_js({"willReadFrequently": True})
        )
        self._picture = el("img", alt="", draggable=False)
        self._crayons = {
            letter: self._crayon_button(letter) for letter in CRAYONS if letter != BLANK
        }
        self._eraser = self.ui.widgets.round_button(
            "eraser", _("Eraser"), partial(self._pick_up, BLANK), "eraser"
        )
        self._areas = {spot: self._area_button(spot) for spot in self._sheet.spots}
        self._undo = self.ui.widgets.round_button("arrow-u-up-left", _("Undo"), self._take_back)

    async def load(self) -> None:
        image = el("img", src=data_url(self._sheet.map()))
        await image.decode()
        self._map.drawImage(image, 0, 0)

    def contents(self) -> list[Element | None]:
        round_button = self.ui.widgets.round_button
        printer = round_button("printer", _("Colouring page"), self._print)
        dom.set_attributes(printer, data_grown_up="")
        paper = el(
            "div.paper",
            self._picture,
            *self._areas.values(),
            role="group",
            aria_label=self._kept.name,
        )
        self.ui.scope.on(paper, "pointerdown", self._touched)
        self.ui.scope.on(paper, "focusout", lambda _event: self._draw_picture())
        self._choose(self._crayon)
        self._draw()
        return [
            self.header(_("Colouring"), printer),
            el("div.crayons", *self._crayons.values(), role="group", aria_label=_("Crayons")),
            el("div.drawing-board", paper),
            el(
                "div.levers",
                self._eraser,
                self._undo,
                round_button("check", _("Done"), self.go_back, "main"),
            ),
        ]

    def shown(self) -> None:
        if not self._sheet.paint:
            self.ui.speech.say_now(line(S_("Pick a colour, then tap the monster!")))

    def _crayon_button(self, letter: str) -> Element:
        name, colour, shadow = CRAYONS[letter]
        button = self.ui.widgets.button(
            "crayon", partial(self._pick_up, letter), dom.icon("paint-brush"), aria_label=_(name)
        )
        return dom.styled(button, colour=colour, shade=shadow)

    def _area_button(self, spot: Spot) -> Element:
        """Make an area's button for keys, switches and screen readers.

        Stripes show which area has the focus.
        """
        button = self.ui.widgets.button("area.unseen", partial(self._fill, spot))
        return self.ui.scope.on(button, "focusin", lambda _event: self._draw_picture(spot))

    def _pick_up(self, crayon: str) -> None:
        self._choose(crayon)
        self._sound("pop")

    def _choose(self, crayon: str) -> None:
        self._crayon = crayon
        for letter, button in {**self._crayons, BLANK: self._eraser}.items():
            dom.set_attributes(button, aria_pressed=letter == crayon)

    def _sound(self, sound: str) -> None:
        """Play a sound at the pitch of the chosen crayon."""
        self.ui.sound.play(sound, 0.8 + 0.07 * list(CRAYONS).index(self._crayon))

    def _touched(self, event: Any) -> None:
        # While scanning, the screen is the switch.
        if event.width >= 2 * PALM or self.ui.keys.is_scanning:
            return
        paper = dom.box(self._picture)
        point = (complex(event.clientX, event.clientY) - paper.start) * SIDE / paper.width
        if spot := next(filter(None, (self._spot_at(point + off) for off in NEAR_MISSES)), None):
            self._fill(spot)

    def _spot_at(self, point: complex) -> Spot | None:
        red, green, _blue, opacity = self._map.getImageData(point.real, point.imag, 1, 1).data
        return self._sheet.spot_of(red, green) if opacity > 250 else None

    def _fill(self, spot: Spot) -> None:
        self._sheet.fill(spot, self._crayon)
        self._sound("splash")
        self._keep()

    def _take_back(self) -> None:
        if self._sheet.can_undo:
            self._sheet.undo()
            self.ui.sound.play("zip")
            self._keep()

    def _keep(self) -> None:
        """Store the paint. This runs at every stroke, so that no way of leaving can lose one."""
        self._gallery.repaint(self._kept.id, self._sheet.paint)
        self._draw()

    def _draw(self) -> None:
        self._draw_picture()
        dom.set_attributes(self._undo, aria_disabled=not self._sheet.can_undo)
        for spot, button in self._areas.items():
            dom.set_attributes(button, aria_label=self._describe(spot))

    def _draw_picture(self, marked: Spot | None = None) -> None:
        self._picture.src = data_url(self._sheet.picture(marked))

    def _describe(self, spot: Spot) -> str:
        piece = piece_at(self._kept.monster, spot.slot)
        assert piece
        return _("{part}, area {number}: {colour}").format(
            part=piece_name(piece, spot.slot),
            number=spot.area + 1,
            colour=_(CRAYONS[self._sheet.crayon_at(spot)].name),
        )

    async def _print(self) -> None:
        if await self.ui.dialogs.gate(_("Colouring page")):
            await self.navigator.open(partial(colouring_page, kept=self._kept))
