"""Pauses and animations, at the pace in force. Only transforms and opacity are animated."""

import asyncio
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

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

    def __init__(self, above: Element, report: Callable[[Exception], None]) -> None:
        """Whatever flies is added to `above`, which lies over the whole screen."""
        self._above = above
        self._report = report
        self._put_off: deque[Callable[[], object]] = deque()
        self._reduced = window.matchMedia("(prefers-reduced-motion: reduce)")
        self.pace = "normal"
        """index.html and the stylesheet start at this pace too."""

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

    def after_frame(self, action: Callable[[], object]) -> None:
        """Put off work that can wait, so that the card that was tapped starts to move first."""
        if self.is_instant:
            action()
            return
        if not self._put_off:
            # An animation frame's callback runs before the frame is drawn, and a timer after it.
            later = partial(asyncio.get_event_loop().call_later, 0.001, self.catch_up)
            if document.hidden:  # No frame will come for now.
                later()
            else:
                window.requestAnimationFrame(create_once_callable(lambda _time: later()))
        self._put_off.append(action)

    def catch_up(self) -> None:
        """Do now whatever was put off."""
        while self._put_off:
            try:
                self._put_off.popleft()()
            except Exception as error:
                self._report(error)

    async def next_frame(self) -> None:
        """Let what has changed so far reach the screen before more work holds it up."""
        drawn = asyncio.Event()
        self.after_frame(drawn.set)
        await drawn.wait()

    def animate(self, element: Element, frames: Frames, seconds: float, **timing: object) -> Any:
        """Start an animation that leaves nothing behind, and return it unless nothing may move.

        `timing` is as for `Element.animate`.
        """
        if self.is_still:
            return None
        usual = {"duration": 1000 * seconds * TIME_SCALE[self.pace], "easing": "ease-in-out"}
        return element.animate(to_js(frames), to_js(usual | timing))

    def pop(self, element: Element, size: float = 1.2) -> None:
        self.animate(element, [{"transform": f"scale({scale})"} for scale in (1, size, 1)], 0.4)

    def wiggle(self, element: Element) -> None:
        """Shake something that cannot be used just now."""
        wiggle = MOVES["wiggle"]
        self.animate(element, wiggle.keyframes(1, 1), wiggle.seconds, easing="linear")

    async def fly(
        self,
        traveller: Element,
        start: Box,
        end: Box,
        seconds: float = 0.55,
        true_end: Callable[[], Box] | None = None,
    ) -> None:
        """Carry a stand-in across the table in an arc, above everything else.

        With reduced motion it simply stands at the end. With `true_end`, `end` is only a guess to
        set off towards. That is called a frame later, so whatever it changes delays no flight.
        """
        if self.is_instant:
            return
        flyer = dom.el("div.flyer", traveller, aria_hidden=True)
        frames = _arc(flyer, start, end)
        self._above.append(flyer)
        flight = self.animate(flyer, frames, seconds)

        def turn_towards(end: Callable[[], Box]) -> None:
            frames = _arc(flyer, start, end())
            if flight:
                flight.effect.setKeyframes(to_js(frames))

        if true_end:
            self.after_frame(partial(turn_towards, true_end))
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


def _arc(flyer: Element, start: Box, end: Box) -> Frames:
    """Put a flyer at the end of its flight, and return the frames that bring it there."""
    # It is drawn at the larger of its two sizes, so that it stays sharp.
    size = max(start, end, key=lambda each: each.width)
    top = (start.centre + end.centre) / 2 - 0.15j * abs(end.centre - start.centre)
    stops = ((start.centre, start.width), (top, size.width * 1.1), (end.centre, end.width))
    frames = [
        {"transform": f"{shift(at - size.size / 2)} scale({width / max(1, size.width):.3f})"}
        for at, width in stops
    ]
    last = frames[-1]["transform"]
    flyer.style.cssText = f"--w:{size.width}px;--h:{size.height}px;transform:{last}"
    return frames
