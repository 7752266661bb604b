"""The warm-up: a picture pops apart, and the child puts it back. Nothing can go wrong."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from engine.i18n import _
from pictures.ui.living import LivingScene
from pictures.ui.picture import Picture, image
from pictures.ui.show import perform
from ui.geometry import Box
from ui.input.carried import Target
from ui.input.drag import Drag
from ui.motion import mover
from ui.page import dom
from ui.page.dom import el
from ui.page.element import Element
from ui.page.stage import Change
from ui.play.captions import Captions
from ui.play.offers import Offers, target
from ui.screen import Navigator, Screen

LOOK_SECONDS = 1.3
"""How long the picture is seen whole, before it comes apart."""
POINT_AFTER_SECONDS = 2


class WarmUpScreen(Screen):
    """The screen on which a child puts one picture back together."""

    name = "warm-up"

    def __init__(
        self, navigator: Navigator, picture: Picture, leave: Callable[[], Awaitable[None]]
    ) -> None:
        """`leave` is called when the picture is whole again, or the child skips."""
        super().__init__(navigator)
        self._picture = picture
        self._leave = leave
        self._parts = range(len(picture.parts))
        self._placed: set[int] = set()
        self._dropped: set[int] = set()

    def contents(self) -> list[Element | None]:
        picture = self._picture
        self._captions = Captions(self.ui)
        self._scene = LivingScene(self.ui, picture)
        self._spots = [_spot(Box(*part.box)) for part in picture.parts]
        self._pieces = [
            target("loose-part.away", image(part.source), aria_label=name.text)
            for part, name in zip(picture.parts, picture.words.names, strict=True)
        ]
        frame = el("div.frame", self._scene.element, *self._spots, role="img")
        dom.set_attributes(frame, aria_label=picture.words.title.text)
        self._floor = el("div.floor", el("div.puzzle", frame, el("div.loose-parts", *self._pieces)))
        skip = self.ui.widgets.round_button("fast-forward", _("Skip"), self._skip, "skip")
        dom.set_attributes(skip, data_tap="skip")
        return [
            self.header(_("Put it together")),
            self._floor,
            el("div.foot", self._captions.element, skip),
        ]

    def shown(self) -> None:
        # A link may have set another pace.
        self.ui.motion.set_pace(self.ui.preferences.current.pace)
        self._offers = Offers(self.ui, self._floor)
        self._drag = Drag(self.ui)
        self._playing = self.ui.scope.spawn(self._play())

    def changed(self, change: Change) -> None:
        if change == "size":
            self._offers.follow_resize()
            self._drag.let_go()

    async def _skip(self) -> None:
        if self._playing.cancel():
            self.ui.speech.hush()
            await self._leave()

    async def _play(self) -> None:
        await self._come_apart()
        loose = {f"part {part}": part for part in self._parts}
        for key, part in loose.items():
            place = [Target(key, self._spots[part], self._scene.element)]
            self._drag.allow(self._pieces[part], place.copy, partial(self._drop, part))
        while loose:
            pieces = {key: self._pieces[part] for key, part in loose.items()}
            guide = (next(iter(loose)), POINT_AFTER_SECONDS)
            key = await self._offers.pick(pieces, partial(self._beckon, loose[guide[0]]), guide)
            landing = self.ui.scope.spawn(self._put_back(loose.pop(key)))
        await landing
        await self.ui.motion.pause(0.7)
        home = dom.box(self._scene.element)
        await perform(self.ui, self._picture, self._floor, home, home)
        await self._leave()

    async def _come_apart(self) -> None:
        self._captions.say([self._picture.words.title])
        await asyncio.gather(self._scene.stack_layers(), self.ui.motion.pause(LOOK_SECONDS))
        await self.ui.motion.pause(mover.play(self.ui.motion, self._scene.element, "shake"))
        self.ui.sound.play("pop")
        self._scene.show(())
        for piece in self._pieces:
            piece.classList.remove("away")
        await asyncio.gather(
            *(
                self.ui.motion.fly_to(self._image(part), dom.box(self._spots[part]))
                for part in self._parts
            )
        )

    def _beckon(self, part: int) -> None:
        mover.play(self.ui.motion, self._image(part), "hop", size=0.6, times=2)

    def _drop(self, part: int, key: str) -> None:
        self._dropped.add(part)
        self._offers.answer(key)

    async def _put_back(self, part: int) -> None:
        self._pieces[part].classList.add("away")
        if part not in self._dropped:
            self.ui.sound.play("slide")
            piece = self._image(part)
            await self.ui.motion.fly(
                piece.cloneNode(True), dom.box(piece), dom.box(self._spots[part]), 0.45
            )
        self._placed.add(part)
        self._scene.show(self._placed)
        self._scene.move(part)
        self.ui.motion.burst(dom.box(self._spots[part]))
        self.ui.speech.hush()
        self._captions.say([self._picture.words.names[part]])

    def _image(self, part: int) -> Element:
        return dom.find(self._pieces[part], "img")


def _spot(box: Box) -> Element:
    """A square round a part, in which its image lies just as it does on its square button."""
    return dom.styled(
        el("span.spot"), x=box.centre.real, y=box.centre.imag, side=max(box.width, box.height)
    )
