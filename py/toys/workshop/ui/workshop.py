"""Free building: any part goes on the monster, with no rules."""

import asyncio
from copy import deepcopy
from functools import partial
from random import SystemRandom

from engine.i18n import _
from engine.lines import S_, line
from monsters.album import workshop_id
from monsters.gallery import Gallery
from monsters.met import met_by
from monsters.names import name_line
from monsters.parts import PARTS, SLOTS, Piece, piece_at
from monsters.ui.creature import Creature
from monsters.ui.figure import NO_PARTS, Figure, piece_image
from monsters.words import piece_line
from toys.workshop.postcards import Draft
from toys.workshop.ui.dancer import dance_floor
from toys.workshop.ui.postcard import send_postcard
from toys.workshop.ui.spares import Spares
from toys.workshop.workbench import Workbench
from ui.feature import Shortcut
from ui.input.carried import Target
from ui.input.drag import Drag
from ui.page import art, dom
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.screen import Navigator, Screen

INSTRUCTION = S_("Tap the parts to build a monster!")
FLIGHT_SECONDS = 0.45
ON_THE_RAIL = 3
"""This many of the gallery's newest monsters hang in the workshop, and lead to the rest."""


class WorkshopScreen(Screen):
    """The workshop's screen."""

    name = "workshop"

    def __init__(
        self, navigator: Navigator, gallery: Gallery, wall: Shortcut, postcard: Draft | None
    ) -> None:
        super().__init__(navigator)
        self._gallery = gallery
        self._slot = self.ui.store.slot(Workbench, gallery.child)
        self._workbench = self._slot.load() or Workbench()
        self._draft = draft = self._workbench.take_up(gallery.load(), deepcopy(postcard))
        self._creature = Creature(self.ui, draft.monster, draft.paint)
        self._floor = dance_floor(self.ui, self._creature, self._dance)
        self._name = el("bdi.name", role="status")
        envelope = self.ui.widgets.round_button(
            "envelope-simple", _("Send a postcard"), self._send, "envelope"
        )
        dom.set_attributes(envelope, data_grown_up="")
        self._floor.append(self._name, envelope)
        self._drag = Drag(self.ui)
        met = met_by(self.ui.store, [gallery.child])
        self._spares = Spares(self.ui, met, self._choose, self._let_drag)
        self._die = self.ui.widgets.round_button(
            "dice-five", _("Surprise me"), self._surprise, "big.die"
        )
        self._heart = self.ui.widgets.round_button(
            "heart", _("Keep it in the gallery"), self._keep, "big.main"
        )
        self._to_gallery = self.ui.widgets.button(
            "picture-rail", partial(navigator.open, wall.opener), aria_label=wall.label
        )
        self._hang_newest()
        self._to_gallery.hidden = not navigator.guard.shows(wall.name)
        self._is_rolling = False

    def contents(self) -> list[Element | None]:
        self._draw_choices()
        clear = self.ui.widgets.round_button(
            "arrow-counter-clockwise", _("Start over"), self._clear
        )
        return [
            self.header(_("Monster workshop"), self._to_gallery, owner=self._gallery.child),
            self._floor,
            self._spares.element,
            el("div.levers", clear, self._die, self._heart, self._spares.turner),
        ]

    def shown(self) -> None:
        if self._draft.colours:
            self._store()
        if self._draft.missing:
            self.ui.speech.say_now(line(INSTRUCTION))

    def _store(self) -> None:
        self._slot.save(self._workbench)

    def _hang_newest(self) -> None:
        newest = [*reversed(self._gallery.load().monsters.values())][:ON_THE_RAIL]
        frames = [
            el("span.hung", Figure(kept.monster, paint=kept.paint).element, data_family=kept.family)
            for kept in newest
        ]
        frames += [el("span.hung", Figure().element) for _gap in range(ON_THE_RAIL - len(frames))]
        self._to_gallery.replaceChildren(el("span", *frames, aria_hidden=True), icon("images"))

    def _let_drag(self, card: str, button: Element) -> None:
        self._drag.allow(
            button,
            lambda: [Target(card, self._creature.part(PARTS[card][1]), zone=self._floor)],
            partial(self._choose, is_carried=True),
        )

    def _draw_choices(self) -> None:
        self._spares.mark(self._draft.colours)
        dom.set_attributes(self._heart, aria_disabled=bool(self._draft.missing))
        dom.set_attributes(self._floor, data_family=self._draft.colours.get("head"))
        self._name.textContent = ""

    async def _choose(self, card: str, *, is_carried: bool = False) -> None:
        """Put a chosen part on the monster.

        A tapped part flies to the monster, and one that a finger has carried is there.
        """
        colour, slot = PARTS[card]
        completes = self._draft.missing == [slot]
        self._draft.put(slot, colour)
        self._store()
        self._draw_choices()
        self.ui.speech.say_now(piece_line(Piece(card), slot))
        if not is_carried:
            self.ui.sound.play("tap")
            await self._fly(slot, colour)
        self._attach(slot)
        if completes and not self._draft.missing:
            self._celebrate()
        else:
            self._creature.gain(slot)

    async def _surprise(self) -> None:
        if self._is_rolling:
            return
        self.ui.sound.play("shuffle")
        self.ui.motion.animate(self._die, [{"transform": f"rotate({n}turn)"} for n in (0, 1)], 0.5)
        for slot in SLOTS:
            others = [c for c in self._spares.colours if c != self._draft.colours.get(slot)]
            self._draft.put(slot, SystemRandom().choice(others))
        self._store()
        self._draw_choices()
        self._creature.feel("surprised")
        self._is_rolling = True
        await asyncio.gather(*(self._arrive(slot, n * 0.09) for n, slot in enumerate(SLOTS)))
        self._is_rolling = False
        if not self._draft.missing:
            self._celebrate()

    async def _arrive(self, slot: str, delay: float) -> None:
        colour = self._draft.colours.get(slot)
        await self.ui.motion.pause(delay)
        if colour:
            await self._fly(slot, colour)
            self._attach(slot)

    async def _fly(self, slot: str, colour: str) -> None:
        if not self.ui.motion.is_still:
            card = f"{colour}-{slot}"
            start = dom.box(self._spares.source_of(card))
            end = dom.box(self._creature.element).part(art.box(f"monsters/{colour}/{slot}"))
            self._creature.watch(start, end, FLIGHT_SECONDS)
            await self.ui.motion.fly(piece_image(Piece(card), slot), start, end, FLIGHT_SECONDS)

    def _attach(self, slot: str) -> None:
        """Put on the latest choice, which a quick tap may have changed during a flight."""
        self.ui.sound.play("land")
        self._creature.put(slot, piece_at(self._draft.monster, slot))
        self.ui.motion.pop(self._creature.part(slot), 1.12)

    def _celebrate(self) -> None:
        self.ui.motion.burst(dom.box(self._creature.element))
        self._creature.dance()

    def _clear(self) -> None:
        self._draft.clear()
        self._store()
        self.ui.sound.play("swipe")
        self._creature.rest()
        self._creature.draw(NO_PARTS)
        self._draw_choices()

    def _dance(self) -> None:
        if not self._draft.colours:
            self._point_out_gaps()
            return
        self._creature.dance()
        if self._name.textContent:
            self.ui.speech.say_now(name_line(self._name.textContent))

    def _point_out_gaps(self) -> None:
        self.ui.sound.play("nudge")
        self.ui.speech.say_now(line(INSTRUCTION))
        self._spares.wiggle(self._draft.missing)
        for slot in self._draft.missing:
            self.ui.motion.pop(self._creature.part(slot))

    async def _keep(self) -> None:
        if self._draft.missing:
            self._point_out_gaps()
            return
        parts, paint = self._draft.parts, self._draft.paint
        kept = self._gallery.load().twin(parts, paint) or self._gallery.keep(
            workshop_id(parts, paint), parts, paint
        )
        self._draft.kept_as = kept.id
        self._store()
        self._name.textContent = kept.name
        self._creature.dance()
        self.ui.speech.say_now(name_line(kept.name), line(S_("It lives in the gallery now!")))
        if self._to_gallery.hidden:
            return
        twin = Figure(kept.monster, paint=paint).element
        await self.ui.motion.fly(
            twin, dom.box(self._creature.element), dom.box(self._to_gallery), 0.9
        )
        self._hang_newest()
        self.ui.motion.pop(self._to_gallery, 1.2)
        self.ui.motion.burst(dom.box(self._to_gallery))

    async def _send(self) -> None:
        if await self.ui.dialogs.gate(_("Send a postcard")):
            await send_postcard(self.ui, self._draft)
