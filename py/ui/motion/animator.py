"""Pauses and animations, at the pace in force. Only transforms and opacity are animated."""

import asyncio
from collections.abc import Mapping, Sequence

from pyodide.ffi import create_once_callable
from pyscript import document, window
from pyscript.ffi import to_js

from ui.geometry import Box
from ui.motion.moves import MOVES
from ui.page import dom
from ui.page.element import Element

Frames = Sequence[Mapping[str, object]]

TIME_SCALE = {"slow": 1.5, "normal": 1.0, "quick": 0.6, "tap": 1.0, "instant": 0.0}


def shift(offset: complex) -> str:
    return f"translate({offset.real:.0f}px, {offset.imag:.0f}px)"


class Motion:
    """Runs the page's pauses and animations."""

    def __init__(self, above: Element) -> None:
        """Whatever flies is added to `above`, which lies over the whole screen."""
        self._above = above
        self._reduced = window.matchMedia("(prefers-reduced-motion: reduce)")
        self.pace = ""
        self.set_pace("normal")

    def set_pace(self, pace: str) -> None:
        if pace != self.pace:  # Writing a variable on the body restyles the whole page.
            self.pace = pace
            dom.set_attributes(dom.styled(document.body, time=TIME_SCALE[pace]), data_pace=pace)

    @property
    def is_instant(self) -> bool:
        return self.pace == "instant"

    @property
    def is_still(self) -> bool:
        """Whether nothing may move. With reduced motion, the pauses stay."""
        return self.is_instant or bool(self._reduced.matches)

    async def pause(self, seconds: float, at_least: float = 0) -> None:
        if not self.is_instant:
            await asyncio.sleep(max(at_least, seconds * TIME_SCALE[self.pace]))

    async def next_frame(self) -> None:
        """Let what has changed so far reach the screen before more work holds it up."""
        if not self.is_instant:
            drawn = asyncio.Event()
            window.requestAnimationFrame(create_once_callable(lambda _time: drawn.set()))
            await drawn.wait()

    def animate(self, element: Element, frames: Frames, seconds: float, **timing: object) -> None:
        """Start an animation that leaves nothing behind. `timing` is as for `Element.animate`."""
        if not self.is_still:
            usual = {"duration": 1000 * seconds * TIME_SCALE[self.pace], "easing": "ease-in-out"}
            element.animate(to_js(frames), to_js(usual | timing))

    def pop(self, element: Element, size: float = 1.2) -> None:
        self.animate(element, [{"transform": f"scale({scale})"} for scale in (1, size, 1)], 0.4)

    def wiggle(self, element: Element) -> None:
        """Shake something that cannot be used just now."""
        wiggle = MOVES["wiggle"]
        self.animate(element, wiggle.keyframes(1, 1), wiggle.seconds, easing="linear")

    async def fly(self, traveller: Element, start: Box, end: Box, seconds: float = 0.55) -> None:
        """Carry a stand-in across the table in an arc, above everything else.

        With reduced motion it simply stands at the end.
        """
        if self.is_instant:
            return
        # It is drawn at the larger of its two sizes, so that it stays sharp.
        size = max(start, end, key=lambda each: each.width)
        top = (start.centre + end.centre) / 2 - 0.15j * abs(end.centre - start.centre)
        stops = ((start.centre, start.width), (top, size.width * 1.1), (end.centre, end.width))
        frames: Frames = [
            {"transform": f"{shift(at - size.size / 2)} scale({width / max(1, size.width):.3f})"}
            for at, width in stops
        ]
        flyer = dom.el("div.flyer", traveller, aria_hidden=True)
        dom.styled(flyer, w=f"{size.width}px", h=f"{size.height}px")
        flyer.style.transform = frames[-1]["transform"]
        self._above.append(flyer)
        self.animate(flyer, frames, seconds)
        try:
            await self.pause(seconds)
        finally:
            flyer.remove()

    async def fly_to(
        self, element: Element, start: Box, traveller: Element | None = None, seconds: float = 0.55
    ) -> None:
        """Show an element that is already in place arriving there."""
        traveller = element.cloneNode(True) if traveller is None else traveller
        element.classList.add("on-its-way")
        try:
            await self.fly(traveller, start, dom.box(element), seconds)
        finally:
            element.classList.remove("on-its-way")

    async def play(self, element: Element, animation: str, seconds: float) -> None:
        """Run a CSS animation by giving the element its class for a while."""
        element.classList.add(animation)
        try:
            await self.pause(seconds)
        finally:
            element.classList.remove(animation)

    def burst(self, around: Box, sparks: int = 10) -> None:
        """Scatter stars from a spot. CSS moves them."""
        if self.is_still:
            return
        stars = (dom.styled(dom.icon("star"), turn=f"{n / sparks}turn") for n in range(sparks))
        cloud = dom.el("div.burst", *stars, aria_hidden=True)
        centre, reach = around.centre, max(70, around.width * 0.8)
        dom.styled(cloud, x=f"{centre.real}px", y=f"{centre.imag}px", reach=f"{reach}px")
        self._above.append(cloud)
        asyncio.get_event_loop().call_later(1, lambda: cloud.remove())
