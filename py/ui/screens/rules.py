"""How to play, in pictures that can be read aloud."""

from functools import partial

from engine.i18n import _
from engine.lines import line
from ui.kit import Kit, Options, Rule
from ui.page.dom import el
from ui.page.element import Element
from ui.page.stage import Change
from ui.screen import Navigator, Screen


class RulesScreen(Screen):
    """The screen with a game's written rules."""

    name = "rules"

    def __init__(self, navigator: Navigator, kit: Kit, options: Options) -> None:
        super().__init__(navigator)
        self._kit = kit
        self._options = options

    def contents(self) -> list[Element | None]:
        items = map(self._item, self._kit.rules(self._options))
        return [self.header(_(self._kit.game.title)), el("ol.rule-list", *items)]

    def changed(self, change: Change) -> None:
        if change == "voices":
            self.redraw()

    def _item(self, rule: Rule) -> Element:
        ui = self.ui
        ruling = el("p.ruling", el("b", _("Where the printed rules are silent:")), " ", rule.ruling)
        read = partial(ui.speech.say_now, line(rule.text))
        listen = ui.widgets.round_button("speaker-high", _("Read aloud"), read)
        return el(
            "li.sheet",
            el("div.strip", *rule.pictures, aria_hidden=True),
            el("p", listen if ui.speech.has_voice(ui.languages.code) else None, _(rule.text)),
            ruling if rule.ruling else None,
        )
