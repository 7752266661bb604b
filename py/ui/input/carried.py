"""A thing in the middle of a drag: what it looks like, and which target it is over."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from ui.geometry import Box
from ui.input.touch import SLIP, Touch
from ui.motion.animator import Motion, shift
from ui.page import dom
from ui.page.element import Element
from ui.page.scope import Scope
from ui.page.stage import Stage

REACH = 80
"""A target catches what is let go within this many pixels of its zone."""
NUDGE = 24
"""A thing that may be put anywhere is being dragged once it has gone this many pixels."""
SNAP_SECONDS = 0.25
FLOAT_SECONDS = 0.4


class _Sound(Protocol):
    """The part of `Sound` that dragging needs."""

    def play(self, name: str, /) -> object: ...


class Services(Protocol):
    """The part of a screen's `ui` that dragging needs. `Ui` itself lies in a layer above."""

    @property
    def scope(self) -> Scope: ...
    @property
    def stage(self) -> Stage: ...
    @property
    def motion(self) -> Motion: ...
    @property
    def touch(self) -> Touch: ...
    @property
    def sound(self) -> _Sound: ...


class Target(NamedTuple):
    """A place where a dragged thing can be dropped."""

    key: str
    spot: Element
    """Where the thing snaps to."""
    zone: Element | None = None
    """A larger area that counts as the spot. Among targets that share one, the nearest wins."""
    reach: float = REACH


def no_target(zone: Element) -> Target:
    """Mark a place where a thing is of no use. Let go nearest to it, the thing floats back."""
    return Target("", zone)


class Draggable(NamedTuple):
    """Something that may be dragged, with its targets and its handler."""

    handle: Element
    picture: Element
    targets: Callable[[], Iterable[Target]]
    on_drop: Callable[..., object]
    goes_anywhere: bool = False


class _Place(NamedTuple):
    """A target, measured once: measuring on every move is too slow for an old tablet."""

    target: Target
    spot: Box
    zone: Box


class Carried:
    """The copy of a thing that moves with the finger, while the thing itself is hidden."""

    def __init__(self, ui: Services, thing: Draggable, start: complex, *, by_mouse: bool) -> None:
        self._ui = ui
        self.thing = thing
        self._start = start
        self._by_mouse = by_mouse
        self._handle = dom.box(self.thing.handle)
        self._home = dom.box(self.thing.picture)
        self._places = [
            _Place(target, dom.box(target.spot), dom.box(target.zone or target.spot))
            for target in self.thing.targets()
        ]
        self._has_left = False
        self._point = start
        self.over: _Place | None = None
        self._copy = dom.el("div.flyer.carried", self.thing.picture.cloneNode(True))
        dom.styled(self._copy, w=f"{self._home.width}px", h=f"{self._home.height}px")
        self._style = self._copy.style
        self._layer = dom.el("div.drag-layer", self._copy, aria_hidden=True)
        self._holder = ui.stage.screen.root if ui.stage.screen else ui.stage.element
        self._holder.append(self._layer)
        self._holder.classList.add("dragging")
        self.thing.picture.classList.add("picked-up")
        for place in self._places:
            place.target.spot.classList.toggle("drop-spot", bool(place.target.key))

    @property
    def stays_where_it_is(self) -> bool:
        return self.thing.goes_anywhere and self._has_left

    def put_down(self) -> Box:
        """Leave the thing where it was let go, and return that box."""
        self._glide({}, 0)
        start = self._home.start + self._point - self._start
        return self._home._replace(left=start.real, top=start.imag)

    def follow(self, point: complex) -> None:
        self._point = point
        self._style.transform = shift(self._home.start + point - self._start)
        if not self._has_left and self._is_beyond_a_tap(point):
            self._has_left = True
            self._ui.touch.cancel_presses()
            self._ui.sound.play("slide")
            if self._by_mouse:  # The layer takes the release, so that no click follows.
                self._layer.classList.add("catches-mouse")
        if self._has_left:
            self._hover(self._nearest(point))

    def snap_to(self, spot: Box) -> None:
        scale = min(1, spot.height / self._home.height)
        there = f"{shift(spot.centre - self._home.size / 2)} scale({scale:.2f})"
        self._glide({"transform": there, "opacity": 0}, SNAP_SECONDS)

    def float_back(self) -> None:
        if self._has_left:
            self._ui.sound.play("whoosh")
        seconds = FLOAT_SECONDS if self._has_left else 0
        self._glide({"transform": shift(self._home.start), "opacity": 1}, seconds)

    def _is_beyond_a_tap(self, point: complex) -> bool:
        """Whether a press has become a drag.

        It has once it is further from its button than a tap may slip, or well on its way and over a
        target.
        """
        if self.thing.goes_anywhere:
            return abs(point - self._start) > NUDGE
        outside = _distance(self._handle, point)
        over_target = any(place.zone.holds(point) for place in self._places)
        return outside > SLIP or (over_target and outside > 0 and abs(point - self._start) > SLIP)

    def _nearest(self, point: complex) -> _Place | None:
        """Return the nearest target in reach, unless the thing is nearer to where it came from."""
        reach = 0 if self.thing.goes_anywhere else _distance(self._handle, point)
        nearest = min(
            (p for p in self._places if _distance(p.zone, point) <= min(reach, p.target.reach)),
            key=lambda place: (_distance(place.zone, point), abs(place.spot.centre - point)),
            default=None,
        )
        return nearest if nearest and nearest.target.key else None

    def _hover(self, place: _Place | None) -> None:
        if place is self.over:
            return
        if self.over:
            self.over.target.spot.classList.remove("drop-here")
        if place:
            place.target.spot.classList.add("drop-here")
        self._copy.classList.toggle("over-target", place is not None)
        self.over = place

    def _glide(self, end: dict[str, object], seconds: float) -> None:
        for place in self._places:
            place.target.spot.classList.remove("drop-spot", "drop-here")
        self._layer.classList.remove("catches-mouse")
        motion = self._ui.motion
        if motion.is_still or not seconds:
            self._vanish()
            return
        motion.animate(self._copy, [end], seconds, fill="forwards", easing="ease-out")
        self._ui.scope.spawn(self._vanish_after(seconds))

    async def _vanish_after(self, seconds: float) -> None:
        await self._ui.motion.pause(seconds)
        self._vanish()

    def _vanish(self) -> None:
        self._layer.remove()
        self._holder.classList.toggle("dragging", bool(self._holder.querySelector(".drag-layer")))
        self.thing.picture.classList.remove("picked-up")


def _distance(box: Box, point: complex) -> float:
    """Return how far a point is from a box's nearest edge, or 0 inside it."""
    across = max(box.left - point.real, 0, point.real - box.left - box.width)
    down = max(box.top - point.imag, 0, point.imag - box.top - box.height)
    return abs(complex(across, down))
