"""For grown-ups: the level of Little ones, left to grow or picked for good."""

from engine.i18n import _, ngettext
from family.children.ui.picker import child_menu
from games.pick_a_part import levels
from pictures.ui.picture import back
from ui.kit import Kit
from ui.page import art, players
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.page.widgets import Choices
from ui.screen import Navigator, Screen


class LevelScreen(Screen):
    """The screen on which a grown-up picks a level, or lets it grow."""

    name = "level"
    is_behind_gate = True

    def __init__(self, navigator: Navigator, kit: Kit) -> None:
        super().__init__(navigator)
        self._kit = kit
        self._child = navigator.child or self.ui.store.roster.children[0].id

    def contents(self) -> list[Element | None]:
        setup, widgets = self._kit.last_setup(self._child), self.ui.widgets
        grows = not setup.options["keep_level"]
        choices: Choices[int] = {number: _choice(number) for number in levels.LEVELS}
        about = _(
            "In Little ones, Pick-A-Part goes up a level after a clear win and down a level after "
            "a loss. If you pick a level, it stays."
        )
        locked = _("The set-up is locked, so this level waits until the lock is off.")
        return [
            self.header(_("Level of Little ones")),
            el(
                "div.sheet",
                child_menu(self.ui, self._child, self._show),
                el("p", about),
                el("p.problem", locked) if self.navigator.guard.is_locked else None,
                widgets.switch("stairs", _("Grows with the child"), grows, self._let_grow),
            ),
            widgets.choices(_("Level"), choices, setup.options["level"], self._pick, "levels"),
        ]

    def _show(self, child: str) -> None:
        self._child = child
        self.redraw()

    def _let_grow(self, grows: bool) -> None:
        setup = self._kit.last_setup(self._child).with_options(keep_level=not grows)
        self._kit.keep_setup(self._child, setup)
        self.redraw()

    def _pick(self, number: int) -> None:
        setup = levels.at_level(self._kit.last_setup(self._child), number).with_options(
            keep_level=True
        )
        self._kit.keep_setup(self._child, setup)
        self.redraw()


def _choice(number: int) -> tuple[str, list[Element | str]]:
    pictures, help_level, shuffles = levels.LEVELS[number]
    facts = [
        ngettext("{count} picture", "{count} pictures", pictures).format(count=pictures),
        players.help_name(help_level),
        *([_("With shuffles")] if shuffles else []),
    ]
    bulbs = [art.image("noto/light-bulb") for _bulb in range(help_level)]
    cards = el("span.spread", *(back("large") for _card in range(pictures)))
    sign = el("span.preset", cards, *bulbs, icon("shuffle") if shuffles else None)
    title = _("Level {number}").format(number=number)
    # The spaces keep the words apart for someone who says them to work the button.
    listed: list[Element | str] = [piece for fact in facts for piece in (" ", el("small", fact))]
    return f"{title}: {', '.join(facts)}", [el("b", title), sign, *listed]
