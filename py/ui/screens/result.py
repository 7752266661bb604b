"""The end of a game: who won, what everyone gathered, and the way to play again."""

from abc import ABC, abstractmethod
from functools import partial

from engine.i18n import _
from engine.lines import S_, Line, about, line
from engine.saves import Save
from storage import lessons
from ui.kit import Kit
from ui.page import art, dom, players
from ui.page.dom import el
from ui.page.element import Element
from ui.play.captions import Captions
from ui.screen import Navigator, Screen

CONFETTI = 28
NEXT_SECONDS = 15
"""How long a child enjoys the ending before a class that takes turns is asked who is next."""


class ResultScreen(Screen, ABC):
    """The base of a game's last screen.

    Each game has a subclass, which draws what the players ended with and may put on a show.
    """

    name = "result"

    def __init__(self, navigator: Navigator, kit: Kit, save: Save) -> None:
        super().__init__(navigator)
        self._kit = kit
        self.save = save
        self.winners = save.match.winners
        self.captions = Captions(self.ui)

    @abstractmethod
    def outcome(self, seat: int) -> Element:
        """What one player ended with."""

    async def perform(self) -> None:
        """Put on the show, which begins as the headline is said."""

    def headline(self) -> Line:
        seats, winners = self.save.seats, self.winners
        if not winners:
            return line(S_("The sun has gone to bed. Try again together!"))
        if len(seats) == 1:
            return line(S_("You did it!"))
        if self.save.is_team_game:
            return line(S_("You did it together!"))
        if len(winners) > 1:
            return line(S_("A tie! You share the win!"))
        return about(seats[winners[0]], S_("{name} wins!"), after_name=S_("You win!"))

    def podium(self) -> Element:
        panels = [self.panel(seat) for seat in range(len(self.save.seats))]
        return el("div.podium", *panels, data_players=len(panels))

    def panel(self, seat: int) -> Element:
        player, won = self.save.seats[seat], seat in self.winners
        tag = players.name_tag(player)
        if won:
            crown = art.image("noto/crown", "art.crown")
            crown.alt = _("Winner")
            tag.prepend(crown)
        classes = "div.panel.winner" if won else "div.panel"
        return el(classes, tag, self.outcome(seat), data_colour=player.colour)

    def buttons(self) -> list[Element]:
        navigator, button = self.navigator, self.ui.widgets.round_button
        again = partial(navigator.play_again, self.save)
        set_up = partial(navigator.set_up, self._kit.game.id)
        if navigator.guard.is_bedtime:
            return [button("moon", _("Bedtime"), navigator.home, "main.big")]
        if sequel := navigator.sequel(self, self.save):
            return sequel
        if navigator.guard.asks_next:
            ask = button("users-three", _("Who is next?"), self._ask_who_is_next, "main.big")
            return [button("house", _("Home"), navigator.home), ask]
        buttons = [
            button("house", _("Home"), navigator.home),
            button("arrows-clockwise", _("Play again"), again, "main.big"),
        ]
        if not navigator.guard.is_locked:
            buttons.append(button("users-three", _("Choose players and rules"), set_up))
        return buttons

    def has_confetti(self) -> bool:
        """Whether confetti falls. None does for a robot who has beaten the children."""
        return any(self.save.seats[seat].is_person for seat in self.winners)

    async def load(self) -> None:
        ui, save = self.ui, self.save
        await self._kit.prepare_table(save)
        self._kit.remember(save)
        self.navigator.note_ending(save)
        if not save.from_link:
            lessons.note_shown(ui.store, save.seats, self._kit.game.id)
        ui.motion.set_pace(save.pace or ui.preferences.current.pace)
        ui.stage.count_moves(len(save.match.moves))

    def contents(self) -> list[Element | None]:
        picture = "noto/trophy" if self.winners else "noto/first-quarter-moon-face"
        title = el("h1", art.image(picture), el("span", self.headline().text))
        return [
            el("header.header", title, self.mute_button()),
            self.podium(),
            el("footer", *self.buttons()),
            el("div.unseen", self.captions.element),
            _confetti() if self.has_confetti() and not self.ui.motion.is_still else None,
        ]

    def shown(self) -> None:
        tune = "win" if self.has_confetti() else "collect" if self.winners else "lullaby"
        self.ui.sound.play(tune)
        self.captions.say([self.headline()])
        self.ui.scope.spawn(self.perform())
        if self.navigator.guard.asks_next:
            self.ui.scope.later(NEXT_SECONDS, self._ask_who_is_next)

    async def _ask_who_is_next(self) -> None:
        if not (self.navigator.guard.is_bedtime or self.ui.stage.dialogs()):
            await self.navigator.next_child(self._kit.game.id)


def _confetti() -> Element:
    # The golden ratio scatters them evenly, with no pattern to see.
    flakes = (
        dom.styled(el("i"), across=round(n * 0.618 % 1, 2), after=round(n / CONFETTI, 2))
        for n in range(CONFETTI)
    )
    return el("div.confetti", *flakes)
