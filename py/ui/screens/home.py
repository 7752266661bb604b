"""The home screen. Its markup is in index.html, so that it shows before Python is up."""

from functools import partial

from js import document

from engine.i18n import _
from ui.app import App
from ui.device import offline
from ui.kit import Door
from ui.page import art, dom, stage, widgets
from ui.page.dom import Element, el


class Home(stage.Screen):
    name = "home"

    def __init__(self, app: App) -> None:
        self._app = app
        self.root = document.getElementById("home")

    def mount(self) -> None:
        app = self._app
        for tile in self.root.querySelectorAll("[data-game]"):
            self._furnish(tile, tile.getAttribute("data-game"))
        self._ready = el("span.offline-ready", dom.icon("check"), _("Ready to play offline"))
        self.changed("offline")
        gear = widgets.round_button(
            "gear-six", _("For grown-ups"), partial(app.grown_ups, app.home)
        )
        dom.set_attributes(gear, data_grown_up="")
        self.root.querySelector(".corner").replaceChildren(self._ready, widgets.mute_button(), gear)
        self.root.tabIndex = -1
        self.root.hidden = False

    def unmount(self) -> None:
        for added in self.root.querySelectorAll(".extras > :not([data-home]), .players"):
            added.remove()

    def changed(self, change: stage.Change) -> None:
        self._ready.hidden = not offline.is_ready()

    def _furnish(self, tile: Element, game: str) -> None:
        app = self._app
        cover, set_up = tile.querySelectorAll("[data-home]")
        if not cover.hasAttribute("data-on-click"):  # these two outlive the screen
            dom.on(cover, "click", lambda _event: app.play(game))
            dom.on(set_up, "click", lambda _event: app.set_up(game))
        for button in (cover, set_up):
            button.classList.remove("pressed")
        save = app.unfinished(game)
        seats = save.seats if save else app.last_setup(game).seats
        going_on = el(
            "span.going-on", dom.icon("pause"), role="img", aria_label=_("Game in progress")
        )
        cover.append(el("span.players", going_on if save else None, *map(widgets.avatar, seats)))
        tile.querySelector(".extras").append(
            widgets.round_button(
                "question-mark", _("How to play"), partial(app.rules, game, app.home)
            ),
            *map(self._door, app.kits[game].doors),
        )

    def _door(self, door: Door) -> Element:
        button = widgets.round_button(
            door.icon, _(door.label), partial(door.open, self._app), "door"
        )
        button.replaceChildren(art.image(door.picture), el("span", button.firstElementChild))
        return button
