"""For grown-ups: the level of Little ones, left to grow or picked for good."""

from engine.i18n import _, ngettext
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

    def __init__(self, navigator: Navigator, kit: Kit, child: str) -> None:
        super().__init__(navigator)
        self._kit = kit
        self._child = child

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
            self.header(_("Level of Little ones"), owner=self._child),
            el(
                "div.sheet",
                el("p", about),
                el("p.problem", locked) if self.navigator.guard.is_locked else None,
                widgets.switch("stairs", _("Grows with the child"), grows, self._let_grow),
            ),
            widgets.choices(_("Level"), choices, levels.level_of(setup), self._pick, "levels"),
        ]

    def _let_grow(self, grows: bool) -> None:
        self._move(levels.level_of(self._kit.last_setup(self._child)), keep=not grows)

    def _pick(self, number: int) -> None:
        self._move(number, keep=True)

    def _move(self, number: int, *, keep: bool) -> None:
        setup = self._kit.last_setup(self._child)
        if keep or levels.is_on_ladder(setup):
            setup = levels.at_level(setup, number, keep=keep)
        self._kit.keep_setup(self._child, setup.with_options(keep_level=keep))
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
