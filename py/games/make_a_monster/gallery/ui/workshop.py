"""Free building: any of the 30 parts goes on the monster, with no rules."""

import asyncio
from functools import partial
from random import SystemRandom

from engine.i18n import _
from engine.lines import Line
from games.make_a_monster.cards import COLOURS, PARTS, SLOTS, Piece
from games.make_a_monster.gallery.album import TOY, Kept, id_for
from games.make_a_monster.gallery.names import silly_name
from games.make_a_monster.gallery.ui import store
from games.make_a_monster.gallery.ui.dancer import Dancer
from games.make_a_monster.narration import card_name
from games.make_a_monster.ui.figure import Figure, piece_image
from ui.app import App
from ui.audio import sound, speech
from ui.kit import Door
from ui.page import art, dom, motion, stage, widgets
from ui.page.dom import Element, el

_colours: dict[str, str] = {}
"""By slot. It outlives the screen, so that a look at the gallery loses nothing."""


class ToyScreen(stage.Screen):
    name = "toy"

    def __init__(self, app: App, gallery: Door) -> None:
        self._app = app
        self._figure = Figure(tuple(map(_piece, SLOTS)), "alive")
        self._dancer = Dancer(self._figure, self._dance)
        self._name = el("bdi.name")
        self._dancer.element.append(self._name)
        self._parts = {card: self._part_button(card) for card in PARTS}
        self._die = widgets.round_button("dice-five", _("Surprise me"), self._surprise, "big.die")
        self._heart = widgets.round_button(
            "heart", _("Keep it in the gallery"), self._keep, "big.main"
        )
        self._door = widgets.round_button(gallery.icon, _(gallery.label), lambda: gallery.open(app))
        self._in_the_air = 0

    def contents(self) -> list[Element | None]:
        self._draw_choices()
        clear = widgets.round_button("arrow-counter-clockwise", _("Start over"), self._clear)
        return [
            widgets.header(_("Monster workshop"), self._app.home, self._door),
            self._dancer.element,
            el("div.parts", *self._parts.values(), dir="ltr"),  # left limbs stay on the left
            el("div.levers", clear, self._die, self._heart),
        ]

    def shown(self) -> None:
        if not _colours:
            _say(_("Tap the parts to build a monster!"))

    def _part_button(self, card: str) -> Element:
        colour, slot = PARTS[card]
        return dom.button(
            "spare",
            partial(self._choose, card),
            piece_image(Piece(card), slot),
            aria_label=card_name(card),
            data_family=colour,
        )

    def _draw_choices(self) -> None:
        for card, (colour, slot) in PARTS.items():
            dom.set_attributes(self._parts[card], aria_pressed=_colours.get(slot) == colour)
        dom.set_attributes(self._heart, aria_disabled=bool(_missing()))
        dom.set_attributes(self._dancer.element, data_family=_colours.get("head"))
        self._name.textContent = ""

    async def _choose(self, card: str) -> None:
        colour, slot = PARTS[card]
        completes = _missing() == [slot]
        sound.play("tap")
        _say(card_name(card))
        await self._put_on({slot: colour}, celebrate=completes)

    async def _surprise(self) -> None:
        if self._in_the_air >= len(SLOTS):
            return
        sound.play("shuffle")
        motion.animate(self._die, [{"transform": f"rotate({n}turn)"} for n in (0, 1)], 0.5)
        pick = SystemRandom().choice
        others = {slot: pick([c for c in COLOURS if c != _colours.get(slot)]) for slot in SLOTS}
        await self._put_on(others, celebrate=True)

    async def _put_on(self, colours: dict[str, str], *, celebrate: bool) -> None:
        _colours.update(colours)
        self._draw_choices()
        self._dancer.rest()
        self._in_the_air += len(colours)
        await asyncio.gather(
            *(self._fly(slot, colour, n * 0.09) for n, (slot, colour) in enumerate(colours.items()))
        )
        self._in_the_air -= len(colours)
        if celebrate and stage.current() is self and not _missing():
            motion.burst(motion.box(self._figure.limb("body")))
            self._dancer.dance()

    async def _fly(self, slot: str, colour: str, delay: float) -> None:
        await motion.pause(delay)
        if stage.current() is self and not motion.is_still():
            card = f"{colour}-{slot}"
            place = motion.box(self._figure.element).part(art.box(f"monsters/{colour}/{slot}"))
            start = motion.box(self._parts[card].firstElementChild)
            await motion.fly(piece_image(Piece(card), slot), start, place, 0.45)
            sound.play("land")
        self._figure.put(slot, _piece(slot))  # the latest choice, if taps have overtaken this one
        motion.pop(self._figure.part(slot), 1.12)

    def _clear(self) -> None:
        _colours.clear()
        sound.play("swipe")
        self._dancer.rest()
        self._figure.draw(tuple(map(_piece, SLOTS)))
        self._draw_choices()

    def _dance(self) -> None:
        if _colours:
            self._dancer.dance(self._name.textContent)
        else:
            self._point_out_gaps()

    def _point_out_gaps(self) -> None:
        sound.play("nudge")
        _say(_("Tap the parts to build a monster!"))
        for card, (_colour, slot) in PARTS.items():
            if slot not in _colours:
                motion.wiggle(self._parts[card])
        for slot in _missing():
            motion.pop(self._figure.part(slot))

    async def _keep(self) -> None:
        if _missing():
            self._point_out_gaps()
            return
        parts = tuple(_colours[slot] for slot in SLOTS)
        with store.changing() as album:
            kept = album.add(Kept(id_for(TOY, parts), parts, silly_name(album.names)))
        self._name.textContent = kept.name
        self._dancer.dance(_("{name} lives in the gallery now!").format(name=kept.name))
        twin = Figure(kept.monster).element
        await motion.fly(twin, motion.box(self._figure.element), motion.box(self._door), 0.9)
        if stage.current() is self:
            motion.pop(self._door, 1.4)
            motion.burst(motion.box(self._door))


def _piece(slot: str) -> Piece | None:
    return Piece(f"{_colours[slot]}-{slot}") if slot in _colours else None


def _missing() -> list[str]:
    return [slot for slot in SLOTS if slot not in _colours]


def _say(text: str) -> None:
    speech.hush()
    speech.say([Line(text)])
