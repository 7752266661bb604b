"""How a player looks: face, name, age and help."""

from collections.abc import Callable

from engine.computer import LEVELS
from engine.i18n import _
from engine.seats import AGES, ROBOTS, Seat
from ui.page import art, dom
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.page.widgets import Choices, Widgets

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


def age_picture(age: str) -> Element:
    """Draw someone as tall as a person of this age."""
    return el("span.age", art.image("noto/person-standing"), data_age=age)


def age_choices(widgets: Widgets, chosen: str, on_choose: Callable[[str], object]) -> Element:
    ages: Choices[str] = {
        age: (_(name), [age_picture(age), el("small", _(name))]) for age, name in AGES.items()
    }
    return widgets.choices(_("Age"), ages, chosen, on_choose, "ages")


def robot_name(level: str) -> str:
    return (_("Easy computer"), _("Medium computer"), _("Hard computer"))[LEVELS.index(level)]


def help_name(level: int) -> str:
    return (_("No help"), _("Some help"), _("Lots of help"))[level]


def help_picture(level: int) -> list[Element]:
    return [art.image("noto/light-bulb") for _bulb in range(level)] or [icon("prohibit")]
