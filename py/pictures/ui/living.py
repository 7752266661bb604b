"""A picture that can be put together part by part, move one part, and perform its act."""

import asyncio
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property, partial

from pyodide.ffi import JsException

from pictures.acts import puffs, timeline
from pictures.acts.script import Cue, Layer, Script
from pictures.scenes import SCENES
from pictures.ui.picture import Picture, image, is_photo
from ui.geometry import Box
from ui.motion import mover
from ui.motion.animator import TIME_SCALE
from ui.page import art, dom
from ui.page.dom import el
from ui.page.element import Element
from ui.page.tasks import Task
from ui.services import Ui

STILL_SECONDS = 1.2
"""With reduced motion, an act is only this pause and its first sound."""


class LivingScene:
    """A picture on the page that can move.

    It is one flat image until something needs its layers, so a page can hold many.
    """

    def __init__(self, ui: Ui, picture: Picture, parts: Iterable[int] = (0, 1, 2)) -> None:
        self._ui = ui
        self._picture = picture
        self._layers: dict[Layer, Element] = {}
        self._sounds: list[Task] = []
        self._puffs = el("span.puffs")
        self.flat = image(picture.source)
        self.element = el("span.living", self.flat, self._puffs, aria_hidden=True)
        self.element.classList.toggle("own", is_photo(picture.source))
        self.show(parts)

    def show(self, parts: Iterable[int]) -> None:
        """Show these parts in colour. The others show only in a pale copy of the picture."""
        self._parts = set(parts)
        self.element.classList.toggle("unfinished", not self._is_whole)
        if self._layers or (self._parts and not self._is_whole):
            self._ui.scope.spawn(self.stack_layers())

    def part_box(self, part: int) -> Box:
        """Where a part lies on the screen."""
        fractions = Box(*self._picture.parts[part].box)
        for _turn in range(dom.quarter_turns(self.element)):
            fractions = fractions.turned()
        return dom.box(self.element).part(fractions)

    def move(self, part: int, sound: bool = True) -> Task:
        """Start a part's small move."""
        cue = self._script.touches[self._part_names[part]]
        return self._ui.scope.spawn(self._play([cue], sound))

    async def act(self, sound: bool = True) -> None:
        try:
            await self._play(self._script.act, sound)
        except asyncio.CancelledError:
            self.stop()
            raise

    def stop(self) -> None:
        for task in self._sounds:
            task.cancel()
        self._sounds.clear()
        self._puffs.replaceChildren()
        for element in self._layers.values():
            mover.stop(element)

    async def stack_layers(self) -> None:
        """Replace the flat image with its layers, once all of them can be drawn.

        Call it early to have an act start at once.
        """
        for depth, layer in enumerate(self._script.layers):
            if self._shows(layer) and layer not in self._layers:
                self._layers[layer] = self._new_layer(layer, depth)
        stack = list(self._layers.items())
        with suppress(JsException):  # A browser that is short of memory may refuse to decode early.
            await asyncio.gather(*(dom.find(element, "img").decode() for _layer, element in stack))
        for layer, element in stack:
            element.hidden = not self._shows(layer)

    @property
    def _is_whole(self) -> bool:
        return len(self._parts) == len(self._picture.parts)

    @cached_property
    def _script(self) -> Script:
        return self._picture.script()

    @cached_property
    def _part_names(self) -> list[str]:
        scene = SCENES.get(self._picture.source.removeprefix("scenes/"))
        return list(scene.parts if scene else self._script.touches)

    def _shows(self, layer: Layer) -> bool:
        in_colour = (self._part_names[part] for part in self._parts)
        return self._is_whole or (layer.part in in_colour and not layer.is_shadow)

    def _new_layer(self, layer: Layer, depth: int) -> Element:
        left, top, width, height = (f"{fraction:.2%}" for fraction in layer.box)
        picture = image(layer.source)
        picture.style.cssText = f"left:{left};top:{top};width:{width};height:{height}"
        element = el("span.layer.surprise" if self._script.hides(layer) else "span.layer", picture)
        element.style.zIndex = depth
        element.hidden = True
        self.element.append(element)
        return element

    async def _play(self, cues: Sequence[Cue], sound: bool) -> None:
        motion = self._ui.motion
        if motion.is_still:
            if sound:
                self._sound(next(cue for cue in cues if cue.sound))
            await motion.pause(STILL_SECONDS)
            return
        await self.stack_layers()
        self.stop()
        for layer, track in timeline.tracks(self._script, cues).items():
            if layer in self._layers:
                self._follow(self._layers[layer], track)
        for cue in cues:
            for drawing, track in puffs.puff_tracks(cue):
                self._puffs.append(bit := art.image(drawing, "puff"))
                self._follow(bit, track)
            if sound and cue.sound:
                wait = cue.at * TIME_SCALE[motion.pace]
                self._sounds.append(self._ui.scope.later(wait, partial(self._sound, cue)))
        await motion.pause(timeline.length(cues))

    def _follow(self, element: Element, track: timeline.Track) -> None:
        motion = self._ui.motion
        wait = 1000 * track.start * TIME_SCALE[motion.pace]
        motion.animate(element, track.keyframes(), track.seconds, easing="linear", delay=wait)

    def _sound(self, cue: Cue) -> None:
        self._ui.sound.play(cue.sound, cue.pitch)
