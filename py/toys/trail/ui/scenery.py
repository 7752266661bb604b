"""What lives on the map: the child's monster, and the animals beside the way."""

from itertools import pairwise

from monsters.album import Kept
from monsters.ui.creature import Creature, follow_finger
from pictures.stickers import picture_of, stickers_of
from pictures.ui.picture import image, scene
from toys.trail.map import HEIGHT, WIDTH, Sight, spot_of
from ui.motion import mover
from ui.motion.animator import shift
from ui.page import dom
from ui.page.dom import el
from ui.page.element import Element
from ui.services import Ui

HOP_SECONDS, LONGEST_WALK = 0.9, 1.8


def placed(element: Element, spot: complex) -> Element:
    return dom.styled(element, x=round(spot.real / WIDTH, 4), y=round(spot.imag / HEIGHT, 4))


def sight(ui: Ui, seen: Sight) -> Element:
    name = picture_of(seen.sticker)
    picture, part = scene(name), stickers_of(name).index(seen.sticker)
    drawing, word = image(picture.parts[part].source), picture.words.names[part]

    def answer() -> None:
        cue = picture.script().touches[seen.sticker.partition("/")[2]]
        mover.play(ui.motion, drawing, cue.move, size=cue.size, times=cue.times)
        ui.sound.play(cue.sound, cue.pitch)
        ui.speech.say_now(word)

    # A keyboard or a switch would have to pass them all on the way to a stop.
    button = ui.widgets.button("sight", answer, drawing, aria_label=word.text, tabindex=-1)
    return dom.styled(placed(button, seen.feet), size=seen.size / WIDTH)


class Walker:
    """The child's monster, which stands on a stop's sign."""

    def __init__(self, ui: Ui, kept: Kept, place: int) -> None:
        self._ui = ui
        self.place = place
        self.creature = Creature(ui, kept.monster, kept.paint)
        self.creature.offer_tickling(False)
        self.element = placed(el("div.walker", self.creature.element), spot_of(place))
        follow_finger(ui, [self.creature])

    async def walk_to(self, place: int, *, at_once: bool) -> None:
        """Hop along the way. A long walk is no slower, as its hops are quicker."""
        step = 1 if place > self.place else -1
        way = [spot_of(each) - spot_of(place) for each in range(self.place, place + step, step)]
        self.place = place
        mover.stop(self.element)
        placed(self.element, spot_of(place))
        if at_once or len(way) < 2 or self._ui.motion.is_still:
            return
        scale = self.element.parentElement.clientWidth / WIDTH
        points = [way[0]]
        for before, after in pairwise(way):
            third = (after - before) / 3
            for hop in range(3):
                points += [before + (hop + 0.5) * third - 36j, before + (hop + 1) * third]
        seconds = min(LONGEST_WALK, HOP_SECONDS * (len(way) - 1))
        frames = [{"transform": shift(point * scale)} for point in points]
        self._ui.motion.animate(self.element, frames, seconds, easing="linear")
        self._ui.sound.play("boing")
        self.creature.cheer()
        await self._ui.motion.pause(seconds + 0.3)
