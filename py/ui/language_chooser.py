"""A dialog in which a grown-up finds a language, by its own name or by its name in theirs."""

import json
from functools import cmp_to_key, partial
from typing import Any, NamedTuple

from pyscript import window

from engine.i18n import _
from engine.search import search
from storage.own_words import LONGEST_NAME, is_unlisted, unlisted_code
from ui.device.languages import tag_of
from ui.dialogs import Dialog
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.services import Ui

_ALSO_CALLED = {
    "bn": "Bengali",
    "fa": "Farsi",
    "fil": "Tagalog",
    "my": "Myanmar",
    "pa": "Panjabi",
    "pa-Arab": "Panjabi",
    "zh": "Mandarin",
    "zh-Hant": "Mandarin",
}


class Language(NamedTuple):
    code: str
    own_name: str
    name: str
    """What it is called in the language in use."""


async def choose_language(ui: Ui, title: str, *, may_name: bool = False) -> Language | None:
    """Ask for a language. One with no code stands for none, and None for no answer.

    With `may_name`, whatever is typed can be the name of a language that the list lacks.
    """
    dialog, languages = ui.dialogs.new("language-chooser", title), await _languages(ui)
    if not may_name:
        languages = {"": Language("", _("None"), "")} | languages
        languages.pop(ui.languages.code)
    buttons = {code: _button(ui, each, dialog) for code, each in languages.items()}
    names = {
        code: (each.own_name, each.name, _ALSO_CALLED.get(code, ""))
        for code, each in languages.items()
    }
    label = _("Type the language’s name")
    field = el("input", type="search", dir="auto", placeholder=label, aria_label=label)
    field.setAttribute("maxlength", str(LONGEST_NAME))
    unlisted = ui.widgets.button("pill.main", partial(dialog.answer, "unlisted"), hidden="")

    def typed() -> str:
        return " ".join(field.value.split())

    def narrow(_event: object) -> None:
        found = set(search(typed(), names))
        for code, button in buttons.items():
            button.hidden = code not in found
        is_listed = any(typed().casefold() in map(str.casefold, names[code]) for code in found)
        unlisted.hidden = is_listed or not (may_name and typed())
        unlisted.textContent = _("Add “{name}”").format(name=f"\u2068{typed()}\u2069")
        status.textContent = "" if found or may_name else missing

    def take_the_one(event: Any) -> None:
        shown = [button for button in (*buttons.values(), unlisted) if not button.hidden]
        if event.key == "Enter" and not event.isComposing and len(shown) == 1:
            event.preventDefault()
            shown[0].click()

    ui.scope.on(field, "keydown", take_the_one)
    missing = _("That language is not here. You can record it under Our own words.")
    status = el("p.note", role="status")
    finder = el("label.finder", icon("magnifying-glass"), ui.scope.on(field, "input", narrow))
    listed = el("div.languages", *buttons.values(), unlisted, status)
    answer = await dialog.ask(dialog.close_button(), el("h2", title), finder, listed)
    if answer == "unlisted":
        return Language(unlisted_code(typed()), typed(), "")
    return languages.get(answer.removeprefix("code:")) if answer else None


async def _languages(ui: Ui) -> dict[str, Language]:
    """Return the family's own languages, and then all the others in the order of their names."""
    listed = json.loads(await (await window.fetch("vendor/languages.json")).text())
    languages = []
    for code, (own_name, english) in listed.items():
        name = ui.languages.name_of(code)
        # A browser gives back the code of a language that it has no name for.
        languages.append(Language(code, own_name, english if name == tag_of(code) else name))
    compare = window.Intl.Collator.new(tag_of(ui.languages.code)).compare
    languages.sort(key=lambda each: cmp_to_key(compare)(each.name))
    own = ui.languages.own.languages
    named = [Language(code, each.name, "") for code, each in own.items() if is_unlisted(code)]
    languages.sort(key=lambda each: each.code not in own)
    return {each.code: each for each in (*named, *languages)}


def _button(ui: Ui, language: Language, dialog: Dialog) -> Element:
    code, own_name, name = language
    return ui.widgets.button(
        "language",
        partial(dialog.answer, f"code:{code}"),
        el("bdi", own_name, lang=tag_of(code) or None),
        el("small", name) if name.casefold() not in ("", own_name.casefold()) else None,
        data_language=code,
    )
