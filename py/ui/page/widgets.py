"""Small pieces that many screens share."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TypeVar

from js import document

from engine.i18n import _, ngettext
from engine.seats import ROBOTS, Seat
from ui.audio import sound, speech
from ui.device import preferences
from ui.page import art, dom
from ui.page.dom import Element, button, el, icon

T = TypeVar("T")

_FACES = {"tiger": "tiger-face", "cow": "cow-face"}


def face(name: str) -> Element:
    return art.image(f"robots/{name}" if name in ROBOTS else f"noto/{_FACES.get(name, name)}")


def avatar(seat: Seat) -> Element:
    return el("span.avatar", face(seat.avatar), data_colour=seat.colour)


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


def round_button(name: str, label: str, on_tap: Callable[[], object], classes: str = "") -> Element:
    return button(f"round.{classes}", on_tap, icon(name), aria_label=label, title=label)


def pill(name: str, label: str, on_tap: Callable[[], object], classes: str = "") -> Element:
    return button(f"pill.{classes}", on_tap, icon(name), label)


def mute_button() -> Element:
    def toggle() -> None:
        preferences.change(muted=not preferences.current().muted)
        speech.hush()
        sound.unlock()
        speech.unlock()
        for each in document.querySelectorAll(".mute"):
            show(each)

    def show(element: Element) -> Element:
        muted = preferences.current().muted
        element.replaceChildren(icon("speaker-slash" if muted else "speaker-high"))
        dom.set_attributes(element, aria_pressed=muted)
        return element

    return show(button("round.mute", toggle, aria_label=_("Mute")))


def header(title: str, on_back: Callable[[], object], *tools: Element) -> Element:
    back = round_button("arrow-fat-left", _("Back"), on_back)
    return el("header.header", back, el("h1", title), *tools, mute_button())


def choices(
    label: str,
    options: Mapping[T, tuple[str, Iterable[Element | str]]],
    chosen: object,
    on_choose: Callable[[T], object],
    classes: str = "",
) -> Element:
    """One of a few, each given as its name and what to show for it."""
    buttons = (
        button(
            "choice",
            partial(on_choose, value),
            *shown,
            aria_label=name,
            title=name,
            aria_pressed=value == chosen,
        )
        for value, (name, shown) in options.items()
    )
    return el(f"div.choices.{classes}", *buttons, role="group", aria_label=label)


def switch(name: str, label: str, is_on: bool, on_change: Callable[[bool], object]) -> Element:
    return button(
        "setting",
        lambda: on_change(not is_on),
        icon(name),
        el("span.label", label),
        el("span.switch", icon("check")),
        role="switch",
        aria_checked=is_on,
    )


def setting(name: str, label: str, control: Element) -> Element:
    return el("div.setting", icon(name), el("span.label", label), control)


def stepper(label: str, value: int, allowed: range, on_change: Callable[[int], object]) -> Element:
    def step(name: str, action: str, to: int) -> Element:
        element = round_button(
            name, action.format(label=label), lambda: to in allowed and on_change(to)
        )
        dom.set_attributes(element, aria_disabled=to not in allowed)
        return element

    fewer = step("minus", _("{label}: fewer"), value - 1)
    more = step("plus", _("{label}: more"), value + 1)
    return el("div.stepper", fewer, el("output", str(value)), more)


def pace_choices(chosen: str, on_choose: Callable[[str], object]) -> Element:
    paces = {
        "slow": (_("Slow"), art.image("noto/turtle")),
        "normal": (_("Normal"), icon("smiley")),
        "quick": (_("Quick"), art.image("noto/leopard")),
        "tap": (_("Wait for a tap"), icon("hand-tap")),
    }
    options = {
        pace: (name, [picture, el("small", name)]) for pace, (name, picture) in paces.items()
    }
    return choices(_("Pace"), options, chosen, on_choose, "paces")


class Countdown:
    """The sun travels towards the moon, a step for each turn."""

    def __init__(self, turns: int) -> None:
        self._turns = turns
        self._count = el("b")
        sun = el("span.sun", art.image("noto/sun-with-face"), self._count)
        track = el("span.track", el("span.journey", sun))
        moon = art.image("noto/first-quarter-moon-face")
        self.element = el("div.countdown", track, moon, role="img")

    def draw(self, left: int) -> None:
        self._count.textContent = str(left)
        label = ngettext("{count} turn left", "{count} turns left", left).format(count=left)
        dom.set_attributes(self.element, aria_label=label)
        dom.styled(self.element, gone=round(1 - left / self._turns, 3))
