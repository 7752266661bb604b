"""The end of a game: who won, what everyone gathered, and the way to play again."""

from functools import partial

from engine.i18n import _
from engine.lines import Line, name_of
from engine.saves import Save
from ui.app import App
from ui.audio import sound
from ui.kit import Kit
from ui.page import art, dom, motion, stage, widgets
from ui.page.dom import Element, el
from ui.play.captions import Captions

CONFETTI = 28


class ResultScreen(stage.Screen):
    name = "result"

    def __init__(self, app: App, kit: Kit, save: Save) -> None:
        self._app = app
        self._kit = kit
        self._save = save
        self._winners = save.match.winners
        self._captions = Captions()

    def contents(self) -> list[Element | None]:
        app, save = self._app, self._save
        players = [self._player(seat) for seat in range(len(save.seats))]
        picture = "noto/trophy" if self._winners else "noto/first-quarter-moon-face"
        return [
            el(
                "header.header",
                el("h1", art.image(picture), self._headline()),
                widgets.mute_button(),
            ),
            el("div.podium", *players, data_players=len(players)),
            el(
                "footer",
                widgets.round_button("house", _("Home"), app.home),
                widgets.round_button(
                    "arrows-clockwise", _("Play again"), partial(app.again, save), "main.big"
                ),
                widgets.round_button(
                    "users-three",
                    _("Choose players and rules"),
                    partial(app.set_up, self._kit.game.id),
                ),
            ),
            el("div.unseen", self._captions.element),
            _confetti() if self._winners and not motion.is_still() else None,
        ]

    def shown(self) -> None:
        sound.play("win" if self._winners else "lullaby")
        self._captions.say([Line(self._headline())])

    def _headline(self) -> str:
        seats, winners = self._save.seats, self._winners
        if not winners:
            return _("The sun has gone to bed. Try again together!")
        if headline := self._kit.headline(self._save):
            return headline
        if len(seats) == 1:
            return _("You did it!")
        if self._save.match.options.together:
            return _("You did it together!")
        if len(winners) > 1:
            return _("A tie! You share the win!")
        return _("{name} wins!").format(name=name_of(seats[winners[0]]))

    def _player(self, number: int) -> Element:
        seat, won = self._save.seats[number], number in self._winners
        tag = widgets.name_tag(seat)
        if won:
            crown = art.image("noto/crown", "art.crown")
            crown.alt = _("Winner")
            tag.prepend(crown)
        panel = el("div.panel.winner" if won else "div.panel", tag, data_colour=seat.colour)
        panel.append(self._kit.outcome(self._save, number))
        if encore := self._kit.encore(self._save, number):
            label, go_on = encore
            panel.append(
                widgets.round_button("play", label, lambda: self._app.begin(go_on()), "main.encore")
            )
        return panel


def _confetti() -> Element:
    # The golden ratio scatters them evenly, with no pattern to see.
    flakes = (
        dom.styled(el("i"), across=round(n * 0.618 % 1, 2), after=round(n / CONFETTI, 2))
        for n in range(CONFETTI)
    )
    return el("div.confetti", *flakes)
