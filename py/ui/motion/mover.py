"""Plays the named moves on any element that has no `transform` of its own."""

from ui.motion.animator import TIME_SCALE, Motion
from ui.motion.moves import MOVES
from ui.page.element import Element


def play(
    motion: Motion,
    element: Element,
    name: str,
    *,
    size: float = 1,
    reach: float = 1,
    mirror: bool = False,
    times: int = 1,
    delay: float = 0,
    seconds: float | None = None,
    own_pivot: bool = False,
) -> float:
    """Start a move, and return how long to `motion.pause` for it.

    With `own_pivot` the element keeps the `transform-origin` that CSS gave it, as a limb must.
    """
    move = MOVES[name]
    seconds = seconds or move.seconds
    if not own_pivot:
        element.style.transformOrigin = f"{move.pivot.real:.0%} {move.pivot.imag:.0%}"
    frames = move.keyframes(size, reach, mirror=mirror)
    wait = 1000 * delay * TIME_SCALE[motion.pace]
    motion.animate(element, frames, seconds, easing="linear", iterations=times, delay=wait)
    return delay + seconds * times


def stop(element: Element) -> None:
    for animation in element.getAnimations():
        animation.cancel()
