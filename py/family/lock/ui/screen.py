"""For grown-ups: choose which games and toys show, and fix their options."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from engine.first_game import after_first_game
from engine.i18n import _
from family.lock.lock import Lock
from ui.feature import Shortcut
from ui.kit import Kit
from ui.page.dom import el
from ui.page.element import Element
from ui.screen import Navigator, Screen


class LockScreen(Screen):
    name = "lock"
    is_behind_gate = True

    def __init__(
        self,
        navigator: Navigator,
        kits: Sequence[Kit],
        toys: Sequence[Shortcut],
        setup_screen: Callable[..., Screen],
    ) -> None:
        """`setup_screen` opens the set-up that is locked for the `kit` that it is given."""
        super().__init__(navigator)
        self._kits = kits
        self._toys = toys
        self._setup_screen = setup_screen

    def contents(self) -> list[Element | None]:
        lock = self.ui.store.get(Lock)
        about = _("Children can then only pick their face and play, with the options you choose.")
        switch = self.ui.widgets.switch("lock-simple", _("Lock the set-up"), lock.is_on, self._lock)
        label = _("Ask who is next after each game")
        turns = self.ui.widgets.switch("users-three", label, lock.asks_next, self._ask_next)
        return [
            self.header(_("Lock the set-up")),
            el("section.sheet", switch, el("p.note", about), turns if lock.is_on else None),
            el("section.sheet", el("h2", _("What shows")), *self._rows(lock))
            if lock.is_on
            else None,
        ]

    def _rows(self, lock: Lock) -> list[Element]:
        def shows(picture: str, label: str, name: str) -> Element:
            change = partial(self._show, name)
            return self.ui.widgets.switch(picture, label, name not in lock.hidden, change)

        rows = []
        for kit in self._kits:
            rows.append(shows("cards", _(kit.game.title), kit.game.id))
            if kit.game.id not in lock.hidden:
                choose = partial(self.navigator.open, partial(self._setup_screen, kit=kit))
                rows.append(
                    self.ui.widgets.pill("users-three", _("Choose players and rules"), choose)
                )
        return rows + [shows(toy.icon, toy.label, toy.name) for toy in self._toys]

    def _lock(self, is_on: bool) -> None:
        lock = replace(self.ui.store.get(Lock), is_on=is_on)
        for kit in self._kits:
            if kit.game.id not in lock.setups.by_game:
                setup = after_first_game(kit.game, kit.last_setup(self.navigator.child))
                lock = lock.fixing(kit.game.id, setup)
        self._keep(lock)

    def _ask_next(self, asks_next: bool) -> None:
        self._keep(replace(self.ui.store.get(Lock), asks_next=asks_next))

    def _show(self, name: str, is_shown: bool) -> None:
        self._keep(self.ui.store.get(Lock).showing(name, is_shown))

    def _keep(self, lock: Lock) -> None:
        self.ui.store.set(lock)
        self.redraw()
