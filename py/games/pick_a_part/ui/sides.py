"""Who sits round the table. A side is one player, or everyone when they play together."""

import asyncio
from collections import Counter
from collections.abc import Sequence

from engine.i18n import ngettext
from engine.seats import Seat
from games.pick_a_part.state import Card, Options, View, score
from games.pick_a_part.ui.winnings import Winnings, show_close_up
from pictures.cards import PARTS
from pictures.ui.picture import Picture
from ui.page import art, dom, players
from ui.page.dom import el
from ui.page.element import Element
from ui.play.character import Character
from ui.services import Ui


def teams(seats: Sequence[Seat], options: Options) -> list[list[int]]:
    numbers = list(range(len(seats)))
    return [numbers] if options.together else [[number] for number in numbers]


def cards_of(team: Sequence[int], view: View) -> tuple[Card, ...]:
    return tuple(card for seat in team for card in view.won[seat])


def points_label(points: int) -> str:
    return ngettext("{count} point", "{count} points", points).format(count=points)


def name_tag(character: Character, seat: Seat, help_level: int = 0) -> Element:
    """Draw a player's name tag, with a living face in place of the still one."""
    tag = players.name_tag(seat, help_level)
    dom.find(tag, ".avatar").replaceWith(character.element)
    dom.set_attributes(tag, data_colour=seat.colour)
    return tag


class Side:
    """The panel of one player or team: faces, points and won pictures."""

    def __init__(
        self, ui: Ui, team: list[int], tags: list[Element], name: str, pictures: Sequence[Picture]
    ) -> None:
        self._ui = ui
        self._name = name
        self._shown: tuple[int, int] | None = None
        self._count = el("b")
        self._meter = el(
            "div.meter",
            el("span", el("i"), el("span.star", art.image("noto/star"), self._count)),
            role="img",
        )
        self.team = team
        self.winnings = Winnings(ui, pictures, self._enlarge)
        self.not_enlarged = asyncio.Event()
        self.not_enlarged.set()
        inside = el("div.seat-place", el("div.seated", *tags), self._meter, self.winnings.element)
        inside.classList.toggle("alone", len(team) == 1)
        self.element = el("div.panel.team" if len(team) > 1 else "div.panel", inside)
        self.element.classList.toggle("crowd", len(team) > 2)

    def draw_points(self, points: int, most: int) -> None:
        """Show the side's points.

        The star travels along a track that is the same for every side.
        """
        if (points, most) != self._shown:
            self._shown = points, most
            self._count.textContent = str(points)
            dom.styled(self._meter, share=round(points / most, 3))
            dom.set_attributes(self._meter, aria_label=points_label(points))

    async def _enlarge(self) -> None:
        self.not_enlarged.clear()
        try:
            await show_close_up(self._ui, self.winnings, self._name)
        finally:
            self.not_enlarged.set()


class Sides:
    """All the panels round the board."""

    def __init__(
        self,
        ui: Ui,
        seats: Sequence[Seat],
        options: Options,
        pictures: Sequence[Picture],
        *,
        apart: bool,
    ) -> None:
        """With `apart`, even the members of a team have a panel each."""
        self._ui = ui
        self._seats = seats
        self._options = options
        self.characters = [Character(ui, seat) for seat in seats]
        tags = list(map(name_tag, self.characters, seats, options.help))
        self._sides: list[Side] = []
        for team in [[seat] for seat in range(len(seats))] if apart else teams(seats, options):
            name = ", ".join(seats[seat].called for seat in team)
            side = Side(ui, team, [tags[seat] for seat in team], name, pictures)
            if len(team) == 1:
                dom.set_attributes(side.element, data_colour=seats[team[0]].colour)
            self._sides.append(side)
        self.panels = [side.element for side in self._sides]
        self.lit_in_turn = self.panels if len(self.panels) == len(seats) else tags

    def panel(self, seat: int) -> Element:
        return next(side.element for side in self._sides if seat in side.team)

    def winnings(self, seat: int) -> Winnings:
        return next(side.winnings for side in self._sides if seat in side.team)

    def draw(self, view: View) -> None:
        for side in self._sides:
            cards = cards_of(side.team, view)
            if Counter(cards) != Counter(side.winnings.cards):
                side.winnings.draw(cards)
                side.winnings.show_latest()
        self._draw_points()

    def add(self, seat: int, card: Card) -> None:
        """Show a card that has just arrived, ahead of the next `draw`."""
        winnings = self.winnings(seat)
        winnings.draw((*winnings.cards, card))
        winnings.show_latest()
        self._draw_points()
        self._ui.sound.play("land")
        self._ui.motion.pop(winnings.won[card.picture].element, 1.15)

    def resized(self) -> None:
        for side in self._sides:
            side.winnings.show_latest()

    def cheer(self, seat: int) -> None:
        """Make whoever found something look pleased, and have the robots clap for a child."""
        self.characters[seat].pleased()
        if self._seats[seat].is_person:
            for robot in self.robots():
                robot.clap()

    def robots(self) -> list[Character]:
        seated = zip(self._seats, self.characters, strict=True)
        return [character for seat, character in seated if not seat.is_person]

    async def close_ups_closed(self) -> None:
        for side in self._sides:
            await side.not_enlarged.wait()

    def _draw_points(self) -> None:
        options = self._options
        points = [score(side.winnings.cards, options).total for side in self._sides]
        small, large, bonus = options.points
        fair_share = options.pictures * (PARTS * small + large + bonus) // len(self._sides)
        for side, own in zip(self._sides, points, strict=True):
            side.draw_points(own, max(1, fair_share, *points))
