"""Free building: any of the 30 parts goes on the monster, with no rules."""

import asyncio
from functools import partial
from random import SystemRandom

from engine.i18n import _
from engine.lines import Line
from games.make_a_monster.cards import COLOURS, PARTS, SLOTS, Piece
from games.make_a_monster.gallery.album import TOY, Kept, id_for
from games.make_a_monster.gallery.names import silly_name
from games.make_a_monster.gallery.ui.dancer import Dancer
from games.make_a_monster.gallery.ui.store import Gallery
from games.make_a_monster.narration import card_name
from games.make_a_monster.ui.figure import Figure, piece_image
from ui.kit import Shortcut
from ui.page import art, dom
from ui.page.dom import el
from ui.page.element import Element
from ui.screen import Navigator, Screen


class WorkshopScreen(Screen):
    name = "toy"

    def __init__(self, navigator: Navigator, gallery: Gallery, wall: Shortcut) -> None:
        super().__init__(navigator)
        self._gallery = gallery
        self._colours = gallery.on_the_workbench
        self._figure = Figure(tuple(map(self._piece, SLOTS)), "alive")
        self._dancer = Dancer(self.ui, self._figure, self._dance)
        self._name = el("bdi.name")
        self._dancer.element.append(self._name)
        self._parts = {card: self._part_button(card) for card in PARTS}
        self._die = self.ui.widgets.round_button(
            "dice-five", _("Surprise me"), self._surprise, "big.die"
        )
        self._heart = self.ui.widgets.round_button(
            "heart", _("Keep it in the gallery"), self._keep, "big.main"
        )
        self._to_gallery = self.ui.widgets.round_button(
            wall.icon, wall.label, partial(navigator.replace, wall.opener)
        )
        self._in_the_air = 0

    def contents(self) -> list[Element | None]:
        self._draw_choices()
        clear = self.ui.widgets.round_button(
            "arrow-counter-clockwise", _("Start over"), self._clear
        )
        return [
            self.header(_("Monster workshop"), self._to_gallery),
            self._dancer.element,
            el("div.parts", *self._parts.values(), dir="ltr"),  # left limbs stay on the left
            el("div.levers", clear, self._die, self._heart),
        ]

    def shown(self) -> None:
        if not self._colours:
            self._say(_("Tap the parts to build a monster!"))

    def _part_button(self, card: str) -> Element:
        colour, slot = PARTS[card]
        return self.ui.widgets.button(
            "spare",
            partial(self._choose, card),
            piece_image(Piece(card), slot),
            aria_label=card_name(card),
            data_family=colour,
        )

    def _draw_choices(self) -> None:
        for card, (colour, slot) in PARTS.items():
            dom.set_attributes(self._parts[card], aria_pressed=self._colours.get(slot) == colour)
        dom.set_attributes(self._heart, aria_disabled=bool(self._missing()))
        dom.set_attributes(self._dancer.element, data_family=self._colours.get("head"))
        self._name.textContent = ""

    async def _choose(self, card: str) -> None:
        colour, slot = PARTS[card]
        completes = self._missing() == [slot]
        self.ui.sound.play("tap")
        self._say(card_name(card))
        await self._put_on({slot: colour}, celebrate=completes)

    async def _surprise(self) -> None:
        if self._in_the_air >= len(SLOTS):
            return
        self.ui.sound.play("shuffle")
        self.ui.motion.animate(self._die, [{"transform": f"rotate({n}turn)"} for n in (0, 1)], 0.5)
        pick = SystemRandom().choice
        others = {
            slot: pick([c for c in COLOURS if c != self._colours.get(slot)]) for slot in SLOTS
        }
        await self._put_on(others, celebrate=True)

    async def _put_on(self, colours: dict[str, str], *, celebrate: bool) -> None:
        self._colours.update(colours)
        self._draw_choices()
        self._dancer.rest()
        self._in_the_air += len(colours)
        await asyncio.gather(
            *(self._fly(slot, colour, n * 0.09) for n, (slot, colour) in enumerate(colours.items()))
        )
        self._in_the_air -= len(colours)
        if celebrate and not self._missing():
            self.ui.motion.burst(dom.box(self._figure.limb("body")))
            self._dancer.dance()

    async def _fly(self, slot: str, colour: str, delay: float) -> None:
        await self.ui.motion.pause(delay)
        if not self.ui.motion.is_still:
            card = f"{colour}-{slot}"
            place = dom.box(self._figure.element).part(art.box(f"monsters/{colour}/{slot}"))
            start = dom.box(dom.find(self._parts[card], "img"))
            await self.ui.motion.fly(piece_image(Piece(card), slot), start, place, 0.45)
            self.ui.sound.play("land")
        self._figure.put(
            slot, self._piece(slot)
        )  # the latest choice, if taps have overtaken this one
        self.ui.motion.pop(self._figure.part(slot), 1.12)

    def _clear(self) -> None:
        self._colours.clear()
        self.ui.sound.play("swipe")
        self._dancer.rest()
        self._figure.draw(tuple(map(self._piece, SLOTS)))
        self._draw_choices()

    def _dance(self) -> None:
        if self._colours:
            self._dancer.dance(self._name.textContent)
        else:
            self._point_out_gaps()

    def _point_out_gaps(self) -> None:
        self.ui.sound.play("nudge")
        self._say(_("Tap the parts to build a monster!"))
        for card, (_colour, slot) in PARTS.items():
            if slot not in self._colours:
                self.ui.motion.wiggle(self._parts[card])
        for slot in self._missing():
            self.ui.motion.pop(self._figure.part(slot))

    async def _keep(self) -> None:
        if self._missing():
            self._point_out_gaps()
            return
        parts = tuple(self._colours[slot] for slot in SLOTS)
        with self._gallery.changing() as album:
            kept = album.add(Kept(id_for(TOY, parts), parts, silly_name(album.names)))
        self._name.textContent = kept.name
        self._dancer.dance(_("{name} lives in the gallery now!").format(name=kept.name))
        twin = Figure(kept.monster).element
        await self.ui.motion.fly(
            twin, dom.box(self._figure.element), dom.box(self._to_gallery), 0.9
        )
        self.ui.motion.pop(self._to_gallery, 1.4)
        self.ui.motion.burst(dom.box(self._to_gallery))

    def _piece(self, slot: str) -> Piece | None:
        return Piece(f"{self._colours[slot]}-{slot}") if slot in self._colours else None

    def _missing(self) -> list[str]:
        return [slot for slot in SLOTS if slot not in self._colours]

    def _say(self, text: str) -> None:
        self.ui.speech.say_now(Line(text))
