"""The home screen. Its markup is in index.html, so that it shows before Python is up."""

from collections.abc import Mapping
from functools import partial

from engine.i18n import _
from ui.kit import Kit, Shortcut
from ui.page import art, dom, players
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.page.stage import Change
from ui.screen import Navigator, Screen


class HomeScreen(Screen):
    name = "home"

    def __init__(self, navigator: Navigator, kits: Mapping[str, Kit]) -> None:
        super().__init__(navigator)
        self._kits = kits
        self.root = dom.find(self.ui.stage.element, "#home")
        self._ready = el("span.offline-ready", icon("check"), _("Ready to play offline"))

    def mount(self) -> None:
        self.ui.preferences.change(playing="")
        for kit in self._kits.values():
            self._furnish(dom.find(self.root, f"[data-game='{kit.game.id}']"), kit)
        self.changed("offline")
        gear = self.ui.widgets.round_button(
            "gear-six", _("For grown-ups"), self.navigator.grown_ups
        )
        dom.set_attributes(gear, data_grown_up="")
        dom.find(self.root, ".corner").replaceChildren(self._ready, self.mute_button(), gear)
        self.root.tabIndex = -1
        self.root.hidden = False

    def shown(self) -> None:
        self.ui.offline.update_if_between_games()

    def unmount(self) -> None:
        self.ui.scope.close()
        for added in self.root.querySelectorAll(".extras > :not([data-home]), .players"):
            added.remove()

    def changed(self, change: Change) -> None:
        self._ready.hidden = not self.ui.offline.is_ready()

    def _furnish(self, tile: Element, kit: Kit) -> None:
        navigator, game = self.navigator, kit.game.id
        cover, set_up = tile.querySelectorAll("[data-home]")
        self.ui.scope.on(cover, "click", lambda _event: navigator.play(game))
        self.ui.scope.on(set_up, "click", lambda _event: navigator.set_up(game))
        for button in (cover, set_up):
            button.classList.remove("pressed")
        save = kit.saves.unfinished()
        setup = save.setup if save else kit.last_setup()
        going_on = el("span.going-on", icon("pause"), role="img", aria_label=_("Game in progress"))
        faces = map(players.avatar, setup.seats)
        cover.append(el("span.players", going_on if save else None, *faces))
        how_to_play = partial(navigator.how_to_play, game, setup)
        dom.find(tile, ".extras").append(
            self.ui.widgets.round_button("question-mark", _("How to play"), how_to_play),
            *map(self._toy_button, kit.toys()),
        )

    def _toy_button(self, toy: Shortcut) -> Element:
        return self.ui.widgets.button(
            "round.door",
            partial(self.navigator.open, toy.opener),
            art.image(toy.picture),
            el("span", icon(toy.icon)),
            aria_label=toy.label,
            title=toy.label,
        )
