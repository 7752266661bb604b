"""A living head: a bare one, with pupils that move and a mood laid over it."""

from monsters import faces
from monsters.paint import recoloured
from monsters.ui.figure import data_url, painted_url
from ui.geometry import Box
from ui.motion.animator import Motion
from ui.page import art, dom
from ui.page.dom import el
from ui.page.element import Element

BLINK_SECONDS = 0.18


class Face:
    """A monster's moving eyes and changing mood.

    A point is given in the monster's square, which runs from 0 to 1+1j.
    """

    def __init__(self, motion: Motion, colour: str, mood: str, swapped: dict[str, str]) -> None:
        """`swapped` is the paint on the head, as new colours for old."""
        self._swapped = swapped
        self._motion = motion
        self._colour = colour
        self._head = Box(*art.box(f"monsters/{colour}/head"))
        self._mood = mood
        self._target: complex | None = None
        self._pupils = {name: self._image(name) for name in faces.pupils(colour)}
        self._expression = self._layer(mood, "expression")
        self._lids = self._layer("blink", "blink")
        head = recoloured(faces.bare(art.svg(f"monsters/{colour}/head")), swapped)
        bare = el("img", src=data_url(head), alt="", draggable=False)
        self.element = el(
            "span.piece",
            dom.styled(bare, x=0, y=0, w=1, h=1),
            *(self._placed(el("span.eye", pupil), name) for name, pupil in self._pupils.items()),
            self._expression,
            self._lids,
        )
        self.look_at(None)

    def show(self, mood: str) -> None:
        self._mood = mood
        self._expression.src = painted_url(faces.layer(self._colour, mood), self._swapped)
        self.look_at(self._target)

    def look_at(self, target: complex | None) -> None:
        """Turn the pupils to a point, or straight ahead if `target` is None."""
        self._target = target
        for name, pupil in self._pupils.items():
            pupil.style.transform = self._transform(name, target)

    def follow(self, start: complex, end: complex, seconds: float) -> None:
        self.look_at(end)
        stops = (start, (start + end) / 2, end)
        for name, pupil in self._pupils.items():
            frames = [{"transform": self._transform(name, stop)} for stop in stops]
            self._motion.animate(pupil, frames, seconds)

    def blink(self) -> None:
        self._motion.animate(self._lids, [{"opacity": 1}, {"opacity": 1}], BLINK_SECONDS)

    def _transform(self, pupil: str, target: complex | None) -> str:
        eye = Box(*art.box(pupil))
        shift = 0j if target is None else faces.glance((target - eye.centre) / eye.width)
        size = faces.pupil_size(self._mood)
        return f"translate({shift.real:.0%}, {shift.imag:.0%}) scale({size})"

    def _layer(self, name: str, classes: str) -> Element:
        drawing = faces.layer(self._colour, name)
        return self._placed(self._image(drawing, classes), drawing)

    def _image(self, drawing: str, classes: str = "") -> Element:
        url = painted_url(drawing, self._swapped)
        return el(f"img.{classes}", src=url, alt="", draggable=False)

    def _placed(self, element: Element, drawing: str) -> Element:
        """Put an element where a drawing lies within the head."""
        box, head = Box(*art.box(drawing)), self._head
        x, y = (box.left - head.left) / head.width, (box.top - head.top) / head.height
        return dom.styled(element, x=x, y=y, w=box.width / head.width, h=box.height / head.height)
