"""How to play, in pictures that can be read aloud."""

from collections.abc import Callable
from functools import partial

from engine.i18n import _
from engine.lines import Line
from ui.audio import speech
from ui.device import languages
from ui.kit import Kit, Rule
from ui.page import stage, widgets
from ui.page.dom import Element, el


class RulesScreen(stage.Screen):
    name = "rules"

    def __init__(self, kit: Kit, back: Callable[[], object]) -> None:
        self._kit = kit
        self._back = back

    def contents(self) -> list[Element | None]:
        return [
            widgets.header(_(self._kit.game.title), self._back),
            rule_list(self._kit, aloud=speech.has_voice(languages.code())),
        ]


def rule_list(kit: Kit, *, aloud: bool = False) -> Element:
    return el("ol.rule-list", *(_item(rule, aloud) for rule in kit.rules()))


def _item(rule: Rule, aloud: bool) -> Element:
    ruling = el("p.ruling", el("b", _("Where the printed rules are silent:")), " ", rule.ruling)
    listen = widgets.round_button("speaker-high", _("Read aloud"), partial(_read, rule.text))
    return el(
        "li.sheet",
        el("div.strip", *rule.pictures, aria_hidden=True),
        el("p", listen if aloud else None, rule.text),
        ruling if rule.ruling else None,
    )


def _read(text: str) -> None:
    speech.hush()
    speech.say([Line(text)])
