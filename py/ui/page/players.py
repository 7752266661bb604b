"""How a player looks: face, name and help."""

from engine.i18n import _
from engine.seats import ROBOTS, Seat
from ui.page import art, dom
from ui.page.dom import el, icon
from ui.page.element import Element

_FACES = {
    "tiger": "tiger-face",
    "cow": "cow-face",
    "ladybird": "lady-beetle",
    "chick": "front-facing-baby-chick",
    "dinosaur": "sauropod",
    "bee": "honeybee",
    "rabbit": "rabbit-face",
    "fish": "tropical-fish",
    "puppy": "dog-face",
    "sheep": "ewe",
    "cat": "cat-face",
    "caterpillar": "bug",
    "horse": "horse-face",
    "piglet": "pig-face",
}
"""The Noto emoji of each animal whose id is not the emoji's name."""


def face(name: str) -> Element:
    return art.image(f"robots/{name}" if name in ROBOTS else f"noto/{_FACES.get(name, name)}")


def avatar(seat: Seat) -> Element:
    """Draw a player's face.

    A child's photo covers the animal, through a rule that `family.children.ui.photos` adds.
    """
    child = seat.child or None
    return el("span.avatar", face(seat.avatar), data_colour=seat.colour, data_child=child)


def name_tag(seat: Seat, help_level: int = 0) -> Element:
    """A player's face and name, and for all to see, the help they get."""
    bulbs = None
    if help_level:
        bulbs = el("span.help", *help_picture(help_level), role="img")
        dom.set_attributes(bulbs, aria_label=help_name(help_level))
    return el("div.name-tag", avatar(seat), el("bdi.name", seat.called), bulbs)


def help_name(level: int) -> str:
    return (_("No help"), _("Some help"), _("Lots of help"))[level]


def help_picture(level: int) -> list[Element]:
    return [art.image("noto/light-bulb") for _bulb in range(level)] or [icon("prohibit")]
