"""Bedtime: the monsters yawn, the child tucks them in, and the app sleeps."""

import asyncio
from collections.abc import Sequence
from itertools import cycle

from engine.i18n import _
from engine.lines import S_, line
from family.bedtime.ui.day import Day
from monsters.album import Kept
from monsters.antics import ARMS, WHOLE, Antic, Gesture
from monsters.ui.creature import Creature
from ui.page import art, dom
from ui.page.dom import el
from ui.page.element import Element
from ui.page.stage import Change
from ui.play import offers
from ui.play.captions import Captions
from ui.play.offers import Offers
from ui.screen import Navigator, Screen

BEDS = 3
BLANKETS = ("blue", "pink", "green")
STRETCH = (Gesture(WHOLE, "stretch"), Gesture(ARMS, "stretch"))
YAWN = Antic(("surprised", "sleepy", "sleepy"), STRETCH, "yawn", seconds=3)
"""In bed, a surprised face keeps its eyes shut, which makes its open mouth a yawn."""
YAWNS = 12
"""The number of yawns after which the monsters tuck themselves in."""
TUCK_IN = S_("The monsters are sleepy. Tuck them in!")


class BedroomScreen(Screen):
    """The screen on which a child tucks the monsters in."""

    name = "bedtime"

    def __init__(self, navigator: Navigator, monsters: Sequence[Kept]) -> None:
        super().__init__(navigator)
        self._captions = Captions(self.ui)
        self._sleepers = {
            kept.id: Creature(self.ui, kept.monster, kept.paint) for kept in monsters[:BEDS]
        }
        self._awake = {
            kept.id: self._bed(kept, colour)
            for kept, colour in zip(monsters, BLANKETS, strict=False)
        }

    def contents(self) -> list[Element | None]:
        wake = self.ui.widgets.round_button("lock-simple", _("Wake the app"), self._wake)
        dom.set_attributes(wake, data_grown_up="")
        return [
            el("header.header", el("h1.unseen", _("Bedtime")), self.mute_button(), wake),
            art.image("bedroom", "scenery"),
            dom.fit(el("div.beds.fit", *self._awake.values()), len(self._awake)),
            self._captions.element,
        ]

    def shown(self) -> None:
        self._offers = Offers(self.ui, self.root)
        bedtime = self.ui.shared(Day).bedtime
        if bedtime and bedtime.tucked_in:
            self._lights_out()
        else:
            self.ui.scope.spawn(self._put_to_bed())

    def changed(self, change: Change) -> None:
        self._offers.follow_resize()

    def _bed(self, kept: Kept, colour: str) -> Element:
        label = _("Tuck {name} in").format(name=kept.name)
        sleeper = self._sleepers[kept.id].as_picture()
        bed = el("span.frame", el("span.pillow"), sleeper, el("span.blanket"))
        return offers.target("bed", bed, aria_label=label, data_colour=colour)

    async def _put_to_bed(self) -> None:
        self._captions.say([line(TUCK_IN)])
        tucking = self.ui.scope.spawn(self._offer_beds())
        for _yawn, monster in zip(range(YAWNS), cycle(self._sleepers)):
            if monster in self._awake:
                self._sleepers[monster].perform(YAWN)
            await asyncio.wait([tucking], timeout=3.5)
        tucking.cancel()
        self._lights_out()
        self.ui.shared(Day).tuck_in()
        self.ui.sound.play("lullaby")
        self._captions.say([line(S_("Good night! See you tomorrow."))])

    async def _offer_beds(self) -> None:
        while self._awake:
            guide = next(iter(self._awake)), 3
            monster = await self._offers.pick(dict(self._awake), lambda: None, guide)
            self._tuck_in(monster)
            self.ui.sound.play("slide")
            self.ui.scope.later(0.6, lambda: self.ui.sound.play("snore"))
        await self.ui.motion.pause(1.6)

    def _tuck_in(self, monster: str) -> None:
        self._awake.pop(monster).classList.add("tucked-in")
        self._sleepers[monster].sleep()

    def _lights_out(self) -> None:
        for monster in list(self._awake):
            self._tuck_in(monster)
        self.root.classList.add("asleep")

    async def _wake(self) -> None:
        if await self.ui.dialogs.gate(_("Wake the app")):
            self.ui.shared(Day).wake()
