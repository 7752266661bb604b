"""The home screen. Its markup is in index.html, so that it shows before Python is up."""

from collections.abc import Mapping, Sequence
from functools import partial

from pyscript import window

from engine.i18n import _
from family.children.ui.picker import ask_who
from ui.device.platform import is_installed, is_ios
from ui.feature import Feature, Shortcut
from ui.kit import Kit
from ui.page import dom, players
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.page.stage import Change
from ui.screen import Navigator, Screen


class HomeScreen(Screen):
    name = "home"

    def __init__(
        self, navigator: Navigator, kits: Mapping[str, Kit], features: Sequence[Feature]
    ) -> None:
        super().__init__(navigator)
        self._kits = kits
        self._features = features
        self.root = dom.find(self.ui.stage.element, "#home")
        self._ready = el("span.offline-ready", icon("check"), _("Ready to play offline"))
        self._added: list[Element] = []
        """The markup outlives the screen, so what the screen adds to it must be taken out again."""

    def mount(self) -> None:
        for button in self.root.querySelectorAll(".pressed"):
            button.classList.remove("pressed")
        for kit in self._kits.values():
            self._furnish_game(kit)
        toys, shows = (
            [toy for each in self._features for toy in each.toys()],
            self.navigator.guard.shows,
        )
        for toy in (toy for toy in toys if not toy.inside):
            within = (each for each in toys if each.inside == toy.name and shows(each.name))
            self._furnish_toy(toy.name, toy if shows(toy.name) else next(within, toy))
        self.changed("offline")
        gear = self.ui.widgets.round_button(
            "gear-six", _("For grown-ups"), self.navigator.grown_ups
        )
        dom.set_attributes(gear, data_grown_up="")
        self._add(dom.find(self.root, ".corner"), self._ready, self.mute_button(), gear)
        if len(self.ui.store.roster.children) > 1 or not self.navigator.child:
            self._add(dom.find(self.root, ".greeting"), self._who_button())
        self.root.tabIndex = -1
        self.root.hidden = False

    def shown(self) -> None:
        self.ui.offline.update_if_between_games()
        if self.ui.store.roster.children:
            self._look_after_storage()

    def _look_after_storage(self) -> None:
        """Now that there is something to lose, keep the browser from clearing it."""
        ui = self.ui
        ui.offline.keep_storage_quietly()
        is_at_risk = is_ios() and not (is_installed() or window.boot.singleFile)
        if is_at_risk and not ui.preferences.current.told_to_install:
            advice = _(
                "For grown-ups: Safari may clear this site’s prizes after a week without a visit. "
                "To keep them, install the app. The gear button shows how."
            )
            ui.notices.tell(advice, on_close=partial(ui.preferences.change, told_to_install=True))

    def unmount(self) -> None:
        self.ui.scope.close()
        for element in self._added:
            element.remove()

    def changed(self, change: Change) -> None:
        self._ready.hidden = not self.ui.offline.is_ready()

    def _add(self, holder: Element, *elements: Element) -> None:
        holder.append(*elements)
        self._added += elements

    def _furnish_game(self, kit: Kit) -> None:
        navigator, game, guard = self.navigator, kit.game.id, self.navigator.guard
        tile = dom.find(self.root, f"[data-game='{game}']")
        cover, set_up = tile.querySelectorAll("[data-home]")
        tile.hidden, set_up.hidden = not guard.shows(game), guard.is_locked
        self.ui.scope.on(cover, "click", lambda _event: navigator.play(game))
        self.ui.scope.on(set_up, "click", lambda _event: navigator.set_up(game))
        if not (child := navigator.child):
            return
        save = kit.saves(child).to_go_on_with(guard.admits)
        seats = self.ui.store.seated(
            (save or guard.locked_setup(game) or kit.last_setup(child)).seats, child
        )
        going_on = el("span.going-on", icon("pause"), role="img", aria_label=_("Game in progress"))
        self._add(
            cover, el("span.players", going_on if save else None, *map(players.avatar, seats))
        )

    def _furnish_toy(self, place: str, toy: Shortcut) -> None:
        button = self.root.querySelector(f"[data-home='toy {place}']")
        if not button:  # A game that was added as a folder has no place in index.html.
            button = el("button.plaything", el("span.tag", icon(toy.icon)))
            self._add(dom.find(self.root, ".playthings"), button)
        dom.set_attributes(button, aria_label=toy.label)
        button.hidden = not self.navigator.guard.shows(toy.name)
        self.ui.scope.on(button, "click", lambda _event: self.navigator.open(toy.opener))
        if toy.picture and self.navigator.child and not button.hidden:
            self._add(button, picture := toy.picture(self.ui, self.navigator.child))
            dom.set_attributes(button, aria_label=f"{toy.label} {picture.textContent}".strip())

    def _who_button(self) -> Element:
        child, label = self.ui.store.find(self.navigator.child), _("Who is playing?")
        face = players.avatar(child.seat) if child else el("span.avatar", icon("question-mark"))
        label = f"{label} {child.seat.called}" if child else label
        return self.ui.widgets.button("who", self._choose_child, face, aria_label=label)

    async def _choose_child(self) -> None:
        if child := await ask_who(self.ui, self.ui.store.roster.children, self.navigator.child):
            self.navigator.choose_child(child)
            await self.navigator.home()
            self.ui.sound.play("sparkle")
