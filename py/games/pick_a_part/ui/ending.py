"""The end of a game: everyone's pictures come alive, and the score is counted out in stars."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from engine.i18n import _
from engine.lines import S_, line
from engine.saves import Save
from games.pick_a_part.state import View, score
from games.pick_a_part.ui import bests, stickers
from games.pick_a_part.ui.sides import cards_of, name_tag, teams
from games.pick_a_part.ui.stars import Stars
from games.pick_a_part.ui.winnings import Winnings, WonPicture, come_alive, show_close_up
from pictures.ui.picture import Picture
from pictures.ui.show import perform
from ui.kit import Kit
from ui.page import art, dom
from ui.page.dom import el
from ui.page.element import Element
from ui.play.character import Character
from ui.screen import Navigator
from ui.screens.result import ResultScreen

COUNT_SECONDS = 4
"""The time that the longest count of stars takes."""


class EndingScreen(ResultScreen):
    """Pick-A-Part's result screen."""

    def __init__(
        self, navigator: Navigator, kit: Kit, save: Save, pictures: Callable[[], Sequence[Picture]]
    ) -> None:
        """Make the screen. `pictures` gives the game's pictures once the screen has loaded."""
        super().__init__(navigator, kit, save)
        self._pictures = pictures
        self._view: View = save.match.view(0)
        self._teams = teams(save.seats, self._view.options)
        self._characters = [Character(self.ui, seat) for seat in save.seats]
        self._winnings: list[Winnings] = []
        self._stars: list[Stars] = []

    def podium(self) -> Element:
        panels = [self.panel(team[0]) for team in self._teams]
        return el("div.podium.pictured", *panels, data_players=len(panels))

    def panel(self, seat: int) -> Element:
        """Draw the panel of the seat's whole team."""
        seats, team = self.save.seats, self._team_of(seat)
        tags = [name_tag(self._characters[each], seats[each]) for each in team]
        won = seat in self.winners
        for tag in tags if won else []:
            crown = art.image("noto/crown", "art.crown")
            crown.alt = _("Winner")
            tag.prepend(crown)
        panel = el("div.panel", el("div.seated", *tags), self.outcome(seat))
        panel.classList.toggle("team", len(team) > 1)
        panel.classList.toggle("winner", won)
        dom.set_attributes(panel, data_colour=seats[seat].colour if len(team) == 1 else "yellow")
        return panel

    def outcome(self, seat: int) -> Element:
        ui, view, team = self.ui, self._view, self._team_of(seat)
        cards, everyones = cards_of(team, view), [cards_of(each, view) for each in self._teams]
        name = ", ".join(self.save.seats[each].called for each in team)
        winnings = Winnings(ui, self._pictures(), lambda: show_close_up(ui, winnings, name))
        winnings.draw(cards)
        for won in winnings.won.values():
            ui.scope.on(won.element, "click", partial(self._enlarge, won))
        # Stars of one size for everyone, so that more looks like more.
        most = max(score(each, view.options).total for each in everyones)
        stars = Stars(ui, score(cards, view.options), view.options.points, most)
        self._winnings.append(winnings)
        self._stars.append(stars)
        return el(
            "div.outcome",
            None if cards else el("p.praise", _("Good try!")),
            winnings.element,
            stars.element,
            bests.note(ui, self.save),
            stickers.note(self, self.save, team, self._pictures()),
        )

    async def perform(self) -> None:
        await asyncio.gather(self._count_and_cheer(), *map(self._bring_to_life, self._winnings))

    async def _count_and_cheer(self) -> None:
        ui, most = self.ui, max(stars.score.total for stars in self._stars)
        if not ui.motion.is_still:
            await self._count_to(most)
        await self.captions.finished()
        if any(self._view.won):
            self.captions.say([line(S_("Look at all that you found! Well done, everyone!"))])
        for seat, character in zip(self.save.seats, self._characters, strict=True):
            if seat.is_person:
                character.pleased()
            else:
                character.clap()

    async def _count_to(self, most: int) -> None:
        """Count out everyone's stars.

        All count together, so the longest row is seen to go on when the others have stopped.
        """
        for stars in self._stars:
            stars.draw(0)
        await self.ui.motion.pause(0.8)
        stride = 1 + most // 40
        for count in range(stride, most + stride, stride):
            for stars in self._stars:
                stars.draw(count)
            self.ui.sound.play("tick", 1 + count / most)
            await self.ui.motion.pause(min(0.3, COUNT_SECONDS * stride / most))

    async def _bring_to_life(self, winnings: Winnings) -> None:
        """Play a side's pictures one at a time, which a slow tablet can keep up with."""
        for won in winnings.won.values():
            if not self.ui.motion.is_still:
                await come_alive(won, sound=False)

    async def _enlarge(self, won: WonPicture, _event: object) -> None:
        box = dom.box(won.scene.element)
        await perform(self.ui, won.picture, self.root, box, box)

    def _team_of(self, seat: int) -> list[int]:
        return next(team for team in self._teams if seat in team)
