"""The sections about the children: who they are, what they may choose, and when play ends."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from app.files.saving import save_child
from app.setup.screen import LockedSetupScreen
from engine.i18n import _, ngettext
from family.bedtime.clock import MINUTES
from family.bedtime.ui.day import Day
from family.children.ui.roster_screen import RosterScreen
from family.lock.ui.screen import LockScreen
from family.practice.ui.screen import PracticeScreen
from pictures.decks.sound_decks import deck_name
from ui.feature import Feature
from ui.kit import Kit
from ui.page import players
from ui.page.dom import el
from ui.page.element import Element
from ui.screen import Screen

FACES_SHOWN = 8


def children(
    screen: Screen, kits: Mapping[str, Kit], features: Sequence[Feature]
) -> list[Element | None]:
    ui, open_screen = screen.ui, screen.navigator.open
    faces = [players.avatar(child.seat) for child in ui.store.roster.children[:FACES_SHOWN]]
    toys = [toy for feature in features for toy in feature.toys() if not toy.has_own_rules]
    lock = partial(LockScreen, kits=list(kits.values()), toys=toys, setup_screen=LockedSetupScreen)
    lock_label = (
        _("The set-up is locked") if screen.navigator.guard.is_locked else _("Lock the set-up")
    )
    practice = partial(PracticeScreen, kits=kits, deck_name=deck_name)
    save_file = partial(save_child, screen.navigator.ui)
    roster = partial(RosterScreen, save_file=save_file, features=features)
    return [
        el("div.faces", *faces) if faces else None,
        el(
            "div.row",
            ui.widgets.pill(
                "users-three", _("Add or change children"), partial(open_screen, roster)
            ),
            ui.widgets.pill("lock-simple", lock_label, partial(open_screen, lock)),
            ui.widgets.pill(
                "notebook", _("What each child has practised"), partial(open_screen, practice)
            ),
        ),
    ]


def bedtime(screen: Screen) -> list[Element | None]:
    day, widgets = screen.ui.shared(Day), screen.ui.widgets

    def and_redraw(change: Callable[[], None]) -> Callable[[], None]:
        def on_tap() -> None:
            change()
            screen.redraw()

        return on_tap

    def after(minutes: int | None) -> Element:
        label = _("One more game")
        if minutes:
            label = ngettext("{count} minute", "{count} minutes", minutes).format(count=minutes)
        return widgets.button("pill", and_redraw(partial(day.end_in, minutes)), label)

    about = _("The sun sinks, the monsters go to bed, and the app sleeps until morning.")
    return [
        el("p.status-line" if day.bedtime else "p.note", day.describe() or about, role="status"),
        el(
            "div.row",
            *map(after, (None, *MINUTES)),
            widgets.pill("x", _("No bedtime"), and_redraw(day.wake)) if day.bedtime else None,
        ),
    ]
