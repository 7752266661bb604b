"""The end of a game: who won, what everyone gathered, and the way to play again."""

from functools import partial

from engine.i18n import _
from engine.lines import Line, name_of
from engine.saves import Save
from ui.kit import Kit
from ui.page import art, dom, players
from ui.page.dom import el
from ui.page.element import Element
from ui.play.captions import Captions
from ui.screen import Navigator, Screen

CONFETTI = 28


class ResultScreen(Screen):
    name = "result"

    def __init__(self, navigator: Navigator, kit: Kit, save: Save) -> None:
        super().__init__(navigator)
        self._kit = kit
        self._save = save
        self._winners = save.match.winners
        self._captions = Captions(self.ui)

    async def load(self) -> None:
        ui, save = self.ui, self._save
        await self._kit.prepare_table(save)
        self._kit.remember(save)
        ui.preferences.change(playing=self._kit.game.id)
        if not save.from_link:
            ui.preferences.mark_taught(self._kit.game.id)
        ui.motion.set_pace(save.pace or ui.preferences.current.pace)
        ui.stage.count_moves(len(save.match.moves))

    def contents(self) -> list[Element | None]:
        navigator, save = self.navigator, self._save
        panels = [self._player(seat) for seat in range(len(save.seats))]
        picture = "noto/trophy" if self._winners else "noto/first-quarter-moon-face"
        return [
            el(
                "header.header",
                el("h1", art.image(picture), self._headline()),
                self.mute_button(),
            ),
            el("div.podium", *panels, data_players=len(panels)),
            el(
                "footer",
                self.ui.widgets.round_button("house", _("Home"), navigator.home),
                self.ui.widgets.round_button(
                    "arrows-clockwise",
                    _("Play again"),
                    partial(navigator.play_again, save),
                    "main.big",
                ),
                self.ui.widgets.round_button(
                    "users-three",
                    _("Choose players and rules"),
                    partial(navigator.set_up, self._kit.game.id),
                ),
            ),
            el("div.unseen", self._captions.element),
            _confetti() if self._winners and not self.ui.motion.is_still else None,
        ]

    def shown(self) -> None:
        self.ui.sound.play("win" if self._winners else "lullaby")
        self._captions.say([Line(self._headline())])

    def _headline(self) -> str:
        seats, winners = self._save.seats, self._winners
        if not winners:
            return _("The sun has gone to bed. Try again together!")
        if headline := self._kit.headline(self._save):
            return headline
        if len(seats) == 1:
            return _("You did it!")
        if self._save.is_team_game:
            return _("You did it together!")
        if len(winners) > 1:
            return _("A tie! You share the win!")
        return _("{name} wins!").format(name=name_of(seats[winners[0]]))

    def _player(self, number: int) -> Element:
        seat, won = self._save.seats[number], number in self._winners
        tag = players.name_tag(seat)
        if won:
            crown = art.image("noto/crown", "art.crown")
            crown.alt = _("Winner")
            tag.prepend(crown)
        panel = el("div.panel.winner" if won else "div.panel", tag, data_colour=seat.colour)
        panel.append(self._kit.outcome(self.ui, self._save, number))
        if continuation := self._kit.continuation(self._save, number):
            label, save = continuation
            panel.append(
                self.ui.widgets.round_button(
                    "play", label, lambda: self.navigator.begin(save()), "main.encore"
                )
            )
        return panel


def _confetti() -> Element:
    # The golden ratio scatters them evenly, with no pattern to see.
    flakes = (
        dom.styled(el("i"), across=round(n * 0.618 % 1, 2), after=round(n / CONFETTI, 2))
        for n in range(CONFETTI)
    )
    return el("div.confetti", *flakes)
