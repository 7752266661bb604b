"""A stop's sign: a picture of what is new there, and the stars that the child has earned."""

from math import ceil, sqrt

from engine.i18n import _, ngettext
from engine.seats import ROBOTS
from monsters.ui.figure import Figure, one_colour
from monsters.words import NAMES
from toys.trail.progress import MOST_STARS
from toys.trail.stops import STOPS, Stop
from ui.page import art, dom, players
from ui.page.dom import el, icon
from ui.page.element import Element


def sign(stop: Stop) -> Element:
    picture, _words = _what_is_new(stop)
    mark = icon("lightning") if "hard" in stop.robots else None
    return el("span.sign", *picture, mark, data_of=stop.game, data_new=stop.new, aria_hidden=True)


def star_row(count: int) -> Element:
    stars = (
        art.image("noto/star", "art" if n < count else "art.unearned") for n in range(MOST_STARS)
    )
    return el("span.star-row", *stars)


def label(stop: Stop, stars: int = 0) -> str:
    _picture, words = _what_is_new(stop)
    named = _("Stop {number}: {what}").format(number=STOPS.index(stop) + 1, what=words)
    earned = ngettext("{count} star", "{count} stars", stars).format(count=stars)
    return f"{named}, {earned}" if stars else named


def _what_is_new(stop: Stop) -> tuple[list[Element], str]:
    card = art.image("cards/back-large")
    match stop.new:
        case "pictures":
            count = int(str(stop.options["pictures"]))
            words = ngettext("{count} picture", "{count} pictures", count).format(count=count)
            return [_cards(count), el("b.count", str(count))], words
        case "monster":
            half_made = Figure(one_colour("orange", without=("right-arm", "left-leg")))
            return [half_made.element], _("Make a Monster")
        case "friend":
            return [art.image(f"monsters/{stop.meets}/head")], _(NAMES[stop.meets])
        case "alone":
            return [art.image("noto/trophy")], _("All by yourself")
        case "claiming":
            return [card, art.image("noto/raised-hand")], _("Take the big card yourself")
        case "no-help":
            return [art.image("noto/light-bulb"), icon("prohibit")], _("Less help")
        case "shuffles":
            return [card, icon("shuffle")], _("With shuffles")
        case "secret-hands":
            return [art.image("cards/back-monster") for _card in range(3)], _("Secret cards")
        case "robots":
            faces = [
                players.face(robot) for robot, _level in zip(ROBOTS, stop.robots, strict=False)
            ]
            return faces, ", ".join(map(players.robot_name, stop.robots))
        case "printed":
            return [card, icon("book-open")], _("Full rules")
        case "challenge":
            whole = Figure(one_colour("purple")).element
            return [whole, art.image("noto/crown")], _(
                "Monster Challenge: six parts of the same monster"
            )
    raise ValueError(f"No sign shows {stop.new!r}.")


def _cards(count: int) -> Element:
    backs = (art.image("cards/back-large") for _card in range(count))
    return dom.styled(el("span.few-cards", *backs), across=ceil(sqrt(count)))
