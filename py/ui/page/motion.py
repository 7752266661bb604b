"""Pauses and animations, at the pace in force. Only transforms and opacity are animated."""

import asyncio
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from js import document, matchMedia, requestAnimationFrame
from pyodide.ffi import create_once_callable

from ui.page import dom
from ui.page.dom import Element

Frames = Sequence[dict[str, object]]

TIME_SCALE = {"slow": 1.5, "normal": 1.0, "quick": 0.6, "tap": 1.0, "instant": 0.0}

_pace = "normal"


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def centre(self) -> complex:
        return complex(self.left + self.width / 2, self.top + self.height / 2)

    def part(self, fractions: Sequence[float]) -> "Box":
        left, top, width, height = fractions
        return Box(
            self.left + left * self.width,
            self.top + top * self.height,
            width * self.width,
            height * self.height,
        )


def box(element: Element) -> Box:
    rect = element.getBoundingClientRect()
    return Box(rect.left, rect.top, rect.width, rect.height)


def set_pace(pace: str) -> None:
    global _pace
    if document.body.getAttribute("data-pace") != pace:
        _pace = pace
        dom.set_attributes(dom.styled(document.body, time=TIME_SCALE[pace]), data_pace=pace)


def pace() -> str:
    return _pace


def is_still() -> bool:
    return _pace == "instant" or _reduced_motion().matches


@cache
def _reduced_motion() -> Any:
    return matchMedia("(prefers-reduced-motion: reduce)")


async def pause(seconds: float, at_least: float = 0) -> None:
    if _pace != "instant":
        await asyncio.sleep(max(at_least, seconds * TIME_SCALE[_pace]))


async def next_frame() -> None:
    """Let what has changed so far reach the screen before more work holds it up."""
    if _pace != "instant":
        drawn = asyncio.Event()
        requestAnimationFrame(create_once_callable(lambda _time: drawn.set()))
        await drawn.wait()


def animate(element: Element, frames: Frames, seconds: float) -> None:
    """Start an animation that leaves nothing behind."""
    if not is_still():
        timing = {"duration": 1000 * seconds * TIME_SCALE[_pace], "easing": "ease-in-out"}
        element.animate(dom.plain(frames), dom.plain(timing))


def pop(element: Element, size: float = 1.2) -> None:
    animate(element, [{"transform": f"scale({scale})"} for scale in (1, size, 1)], 0.4)


def wiggle(element: Element) -> None:
    animate(element, [{"transform": f"rotate({turn}deg)"} for turn in (0, -7, 6, -4, 0)], 0.45)


def shift(offset: complex) -> str:
    return f"translate({offset.real:.0f}px, {offset.imag:.0f}px)"


async def fly(traveller: Element, start: Box, end: Box, seconds: float = 0.55) -> None:
    """Carry a stand-in across the table in an arc, above everything else.

    With reduced motion it simply stands at the end.
    """
    if _pace == "instant":
        return
    # Drawn at the larger of its two sizes, so that it stays sharp.
    size = max(start, end, key=lambda each: each.width)
    corner = complex(size.width, size.height) / 2
    top = (start.centre + end.centre) / 2 - 0.15j * abs(end.centre - start.centre)
    stops = ((start.centre, start.width), (top, size.width * 1.1), (end.centre, end.width))
    frames: Frames = [
        {"transform": f"{shift(centre - corner)} scale({width / max(1, size.width):.3f})"}
        for centre, width in stops
    ]
    flyer = dom.el("div.flyer", traveller, aria_hidden=True)
    dom.styled(flyer, w=f"{size.width}px", h=f"{size.height}px")
    flyer.style.transform = frames[-1]["transform"]
    dom.stage().append(flyer)
    animate(flyer, frames, seconds)
    try:
        await pause(seconds)
    finally:
        flyer.remove()


async def fly_to(
    element: Element, start: Box, traveller: Element = None, seconds: float = 0.55
) -> None:
    """Show an element that is already in place arriving there."""
    traveller = element.cloneNode(True) if traveller is None else traveller
    element.classList.add("on-its-way")
    try:
        await fly(traveller, start, box(element), seconds)
    finally:
        element.classList.remove("on-its-way")


async def play(element: Element, animation: str, seconds: float) -> None:
    """Run a CSS animation by giving the element its class for a while."""
    element.classList.add(animation)
    try:
        await pause(seconds)
    finally:
        element.classList.remove(animation)


def burst(around: Box, sparks: int = 10) -> None:
    """Stars that scatter from a spot. CSS moves them."""
    if is_still():
        return
    stars = (dom.styled(dom.icon("star"), turn=f"{n / sparks}turn") for n in range(sparks))
    cloud = dom.el("div.burst", *stars, aria_hidden=True)
    centre, reach = around.centre, max(70, around.width * 0.8)
    dom.styled(cloud, x=f"{centre.real}px", y=f"{centre.imag}px", reach=f"{reach}px")
    dom.stage().append(cloud)
    asyncio.get_event_loop().call_later(1, lambda: cloud.remove())
