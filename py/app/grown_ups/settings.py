"""The sections that change the settings: Language, Playing and Speech practice."""

from collections.abc import Callable, Mapping
from functools import partial

from engine.i18n import _
from pictures.own_words.ui.languages_screen import OwnWordsScreen
from ui.device.platform import tells_local_voices_apart
from ui.language_chooser import choose_language
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.page.widgets import setting
from ui.screen import Navigator
from ui.services import Ui


class Controls:
    """Makes controls that each show and change the setting called `name`."""

    def __init__(self, ui: Ui, redraw: Callable[[], None]) -> None:
        self._ui = ui
        self._redraw = redraw

    async def change(self, name: str, value: object) -> None:
        self._ui.preferences.change(**{name: value})
        await self._ui.apply_settings()
        self._redraw()

    def switch(self, picture: str, label: str, name: str) -> Element:
        is_on = getattr(self._ui.preferences.current, name)
        return self._ui.widgets.switch(picture, label, is_on, partial(self.change, name))

    def choice(self, picture: str, label: str, name: str, values: Mapping[str, str]) -> Element:
        options = {value: (text, [text]) for value, text in values.items()}
        chosen = getattr(self._ui.preferences.current, name)
        buttons = self._ui.widgets.choices(label, options, chosen, partial(self.change, name))
        return setting(picture, label, buttons)

    def language_menu(self) -> Element:
        chosen, menu = self._ui.preferences.current.language, el("select")
        for code, text in {"": _("Same as the device"), **self._ui.languages.translated}.items():
            selected = "" if code == chosen else None
            menu.append(el("option", text, value=code, lang=code or None, selected=selected))

        async def choose(_event: object) -> None:
            if not menu.value or await self._ui.languages.load(menu.value):
                await self.change("language", menu.value)
            else:
                self._redraw()

        self._ui.scope.on(menu, "change", choose)
        return el("label.setting", icon("translate"), el("span.label", _("Language")), menu)

    def second_language(self) -> Element:
        languages, label = self._ui.languages, _("Second language, for new words")

        async def choose() -> None:
            chosen = await choose_language(self._ui, label)
            if chosen and (not chosen.code or await languages.load(chosen.code)):
                await self.change("second_language", chosen.code)

        name = languages.name_of(languages.second) if languages.second else _("None")
        shown = icon("translate"), el("span.label", label), el("bdi.value", name)
        return self._ui.widgets.button("setting.second-language", choose, *shown)


def language(ui: Ui, controls: Controls, navigator: Navigator) -> list[Element | None]:
    languages = ui.languages
    pause = controls.switch("hourglass", _("Pause to let the child say it first"), "say_it_first")
    device = controls.switch("smiley", _("Prefer this device’s own voice"), "device_voice")
    has_a_choice = any(
        ui.speech.packs.speaks(code) and ui.speech.device.speaks(code)
        for code in (languages.code, languages.second)
    )
    silent = _("This device has no voice for {language}, so it is shown but not spoken.")
    waiting = _("The voice for {language} will come when this device is next online.")
    unread = _(
        "This device’s own voice may work over the internet, so it is never given a name or "
        "anything else that you type. Record those to hear them."
    )
    only_things = _(
        "{language} has words only for the things that towers are made of, so Pick-A-Part deals "
        "towers. The words come from Unicode CLDR, and some are formal."
    )
    second = languages.second
    is_partial = second in languages.thing_names and second not in languages.translated
    is_guarded = ui.speech.device.speaks(languages.code) and not tells_local_voices_apart()
    return [
        controls.language_menu(),
        controls.second_language(),
        el("p.note", only_things.format(language=languages.name_of(second)))
        if is_partial
        else None,
        pause if languages.second else None,
        controls.switch("speaker-high", _("Speak the words aloud"), "speech"),
        device if has_a_choice else None,
        el("p.note", unread) if is_guarded else None,
        *(
            el(
                "p.note",
                (waiting if ui.speech.packs.exists(code) else silent).format(
                    language=languages.name_of(code)
                ),
            )
            for code in (languages.code, languages.second)
            if code and ui.preferences.current.speech and not ui.speech.has_voice(code)
            if code not in languages.own.languages
        ),
        ui.widgets.pill("microphone", _("Our own words"), partial(navigator.open, OwnWordsScreen)),
    ]


def playing(ui: Ui, controls: Controls) -> list[Element | None]:
    current = ui.preferences.current
    themes = {"auto": _("Automatic"), "light": _("Light"), "dark": _("Dark")}
    scans = {"off": _("Off"), "slow": _("Slow"), "quick": _("Quick")}
    return [
        ui.widgets.pace_choices(current.pace, partial(controls.change, "pace")),
        controls.choice("moon", _("Colours"), "theme", themes),
        controls.switch("arrow-fat-down", _("Keep everything low on a wall screen"), "keep_low"),
        controls.choice("hand-tap", _("Scanning for a single switch"), "scan", scans),
        el("p.note", _("A frame moves from button to button. Space or Enter presses it.")),
    ]


def speech_practice(ui: Ui, controls: Controls) -> list[Element | None]:
    current = ui.preferences.current
    playback = _("Play the child’s try back. It is never stored.")
    strip = _("Show a strip to mark each try: right, helped or not yet")
    return [
        controls.switch("hourglass", _("Wait before naming a small card"), "waits_for_word"),
        controls.switch("microphone", playback, "plays_back") if current.waits_for_word else None,
        None if current.practice_off else controls.switch("check", strip, "marks_tries"),
    ]
