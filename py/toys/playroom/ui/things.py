"""A sticker or a monster as it stands in the playroom."""

from collections.abc import Callable

from engine.lines import Line
from monsters.album import Kept
from monsters.antics import ARMS, Antic, Gesture
from monsters.names import name_line
from monsters.ui.creature import Creature
from pictures.acts.script import SIDE, Layer, Script
from pictures.towers.things import Shape
from pictures.ui.picture import Picture, image
from toys.playroom import shapes
from toys.playroom.room import kind_of
from toys.playroom.ui.puffs import throw_puff
from ui.geometry import Box
from ui.motion import mover
from ui.page import art, dom
from ui.page.dom import el
from ui.page.element import Element
from ui.services import Ui


class Thing:
    """Something that stands in the playroom.

    Its element is 1em across its longer side, and holds the elements of what it carries.
    """

    def __init__(self, ui: Ui, key: str, name: Line, box: Box, picture: Element) -> None:
        """`box` is the part of its drawing that `picture` shows, in fractions."""
        self.ui, self.key, self.name, self._box = ui, key, name, box
        self.kind = kind_of(key)
        self._side = max(box.width, box.height)
        self.on_tap: Callable[[], object] = lambda: None
        self.button = ui.widgets.button("grip", lambda: self.on_tap(), picture)
        self.body = el("span.figure", self.button)
        self.element = el("span.thing", self.body, data_thing=key)
        dom.styled(self.element, wide=box.width / self._side, high=box.height / self._side)
        self._host: Element | None = None

    def stand(self, floor: Element, at: complex) -> None:
        kind = self.kind
        depth = round(100 * at.imag) + (0 if kind in shapes.FLAT else 100)
        dom.styled(self.element, x=at.real, y=at.imag, size=shapes.size_of(kind), depth=depth)
        dom.set_attributes(self.button, aria_label=self.name.text)
        self._move_into(floor)

    def sit(self, host: "Thing", place: str, label: str) -> None:
        feet, size = host.fit(place)
        offset = feet / SIDE - host._box.start
        x, y = offset.real / host._box.width, offset.imag / host._box.height
        # Only what is in the seat goes behind the front of a bathtub or a car.
        depth = 1 if place == "seat" else 3
        dom.styled(self.element, x=x, y=y, size=size / SIDE / host._side, depth=depth)
        dom.set_attributes(self.button, aria_label=label)
        self._move_into(host.body)

    def fit(self, place: str) -> shapes.Fit:
        """Return where another thing goes on this one."""
        return shapes.fit(self.kind, place)

    def leave(self) -> None:
        self.element.remove()
        self._host = None

    def _move_into(self, host: Element) -> None:
        if host is not self._host:
            self._host = host
            host.append(self.element)

    def make(self, move: str, size: float = 1, times: int = 1, delay: float = 0) -> None:
        mover.stop(self.body)
        mover.play(self.ui.motion, self.body, move, size=size, times=times, delay=delay)

    def puff(self, name: str) -> None:
        throw_puff(self.ui, self.element, name)

    def answer_touch(self) -> None:
        raise NotImplementedError

    def feel(self, mood: str) -> None:
        """Show a mood. Only a monster has moods."""


class Sticker(Thing):
    """A part of a picture, as a thing in the playroom."""

    def __init__(self, ui: Ui, key: str, picture: Picture, part: int) -> None:
        source, box = picture.parts[part]
        super().__init__(ui, key, picture.words.names[part], Box(*box), image(source))
        script, name = picture.script(), kind_of(key)
        self._touch = script.touches[name]
        self.element.classList.toggle("cut-out", name.isdigit())
        self.body.append(*map(self._front, _front_layers(script, name)))

    def _front(self, layer: Layer) -> Element:
        frame = Box(self._box.left, self._box.top, self._side, self._side)
        left, top, width, height = Box(*layer.box).within(frame)
        front = art.image(layer.source, "front")
        return dom.styled(front, left=left, top=top, across=width, down=height)

    def answer_touch(self) -> None:
        self.make(self._touch.move, self._touch.size, self._touch.times)
        self.ui.sound.play(self._touch.sound, self._touch.pitch)
        self.puff(self._touch.puff)


class LibrarySticker(Sticker):
    """A thing of a tower, which counts as any other of its kind."""

    def __init__(
        self, ui: Ui, key: str, picture: Picture, part: int, kind: str, shape: Shape
    ) -> None:
        super().__init__(ui, key, picture, part)
        self.kind, self._shape = kind, shape
        self.element.classList.remove("cut-out")

    def fit(self, place: str) -> shapes.Fit:
        return shapes.fit_on_outline(self._shape, Box(*(SIDE * side for side in self._box)), place)


class Resident(Thing):
    """A living monster, as a thing in the playroom."""

    def __init__(self, ui: Ui, key: str, kept: Kept) -> None:
        self.creature = Creature(ui, kept.monster, kept.paint)
        picture = self.creature.as_picture()
        super().__init__(ui, key, name_line(kept.name), Box(0, 0, 1, 1), picture)

    def answer_touch(self) -> None:
        # A tickled monster would jump out from under its hat, so one that wears any only giggles.
        if self.body.childElementCount > 1:
            self.feel("giggling")
            self.make("wiggle")
            self.ui.sound.play("giggle")
        else:
            self.creature.tickle()

    def feel(self, mood: str) -> None:
        if mood == "sleepy":
            self.creature.sleep()
        else:
            self.creature.perform(Antic((mood,), (Gesture(ARMS, "wave", 2),), seconds=2))


def _front_layers(script: Script, part: str) -> list[Layer]:
    """Return a part's layers that lie over other parts, such as the bathtub's near side."""
    if part in shapes.FACES or part not in shapes.SEATS:
        return []
    solid = [each for each in script.layers if not each.is_shadow and not script.hides(each)]
    owners = [layer.part for layer in solid]
    back = owners.index(part)
    covered = next((n for n in range(back, len(solid)) if owners[n] not in (part, "")), len(solid))
    return [layer for layer in solid[covered:] if layer.part == part]
