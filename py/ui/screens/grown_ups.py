"""Behind the gate: settings, offline use, backups, printing and credits."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from js import boot

from engine.backups import MEGABYTES
from engine.i18n import _
from ui.device import backup, files
from ui.device.storage import Storage, failure_message
from ui.kit import Kit
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.page.stage import Change
from ui.page.widgets import setting
from ui.screen import Navigator, Screen
from ui.services import Ui


class GrownUpsScreen(Screen):
    name = "grown-ups"

    def __init__(self, navigator: Navigator, kits: Mapping[str, Kit], storage: Storage) -> None:
        super().__init__(navigator)
        self._kits = kits
        self._storage = storage

    def contents(self) -> list[Element | None]:
        sections = {
            _("Language"): self._language(),
            _("Playing"): self._playing(),
            _("Make and print"): self._making(),
            _("Backup"): self._backup(),
            _("Offline"): _offline(self.ui),
            _("About"): _about(),
        }
        sheets = (el("section.sheet", el("h2", title), *rows) for title, rows in sections.items())
        return [self.header(_("For grown-ups")), el("div.sheets", *sheets)]

    def changed(self, change: Change) -> None:
        if change == "offline":
            self.redraw()

    async def _set(self, name: str, value: object) -> None:
        self.ui.preferences.change(**{name: value})
        await self.ui.apply_settings()
        self.redraw()

    def _select(self, label: str, name: str, nothing: str) -> Element:
        chosen = getattr(self.ui.preferences.current, name)
        options = (
            el(
                "option",
                text,
                value=code,
                lang=code or None,
                selected="" if code == chosen else None,
            )
            for code, text in {"": nothing, **self.ui.languages.names}.items()
        )
        field = self.ui.scope.on(
            el("select", *options), "change", lambda e: self._set(name, e.target.value)
        )
        return el("label.setting", icon("translate"), el("span.label", label), field)

    def _switch(self, picture: str, label: str, name: str) -> Element:
        return self.ui.widgets.switch(
            picture, label, getattr(self.ui.preferences.current, name), partial(self._set, name)
        )

    def _choice(self, picture: str, label: str, name: str, names: Mapping[str, str]) -> Element:
        options = {value: (text, [text]) for value, text in names.items()}
        chosen = getattr(self.ui.preferences.current, name)
        return setting(
            picture,
            label,
            self.ui.widgets.choices(label, options, chosen, partial(self._set, name)),
        )

    def _language(self) -> list[Element | None]:
        silent = _("This device has no voice for {language}, so it is shown but not spoken.")
        return [
            self._select(_("Language"), "language", _("Same as the device")),
            self._select(_("Second language, for new words"), "second_language", _("None")),
            self._switch("hourglass", _("Pause to let the child say it first"), "say_it_first")
            if self.ui.languages.second
            else None,
            self._switch("speaker-high", _("Speak the words aloud"), "speech"),
            *(
                el("p.note", silent.format(language=self.ui.languages.names[code]))
                for code in (self.ui.languages.code, self.ui.languages.second)
                if code and not self.ui.speech.has_voice(code)
            ),
        ]

    def _playing(self) -> list[Element | None]:
        themes = {"auto": _("Automatic"), "light": _("Light"), "dark": _("Dark")}
        scans = {"off": _("Off"), "slow": _("Slow"), "quick": _("Quick")}
        return [
            self.ui.widgets.pace_choices(
                self.ui.preferences.current.pace, partial(self._set, "pace")
            ),
            self._choice("moon", _("Colours"), "theme", themes),
            self._choice("hand-tap", _("Scanning for a single switch"), "scan", scans),
            el("p.note", _("A frame moves from button to button. Space or Enter presses it.")),
            self.ui.widgets.pill(
                "hand-tap", _("Show the guiding hand again"), partial(self._set, "taught", ())
            )
            if self.ui.preferences.current.taught
            else None,
        ]

    def _making(self) -> list[Element | None]:
        pill, kits, open_screen = self.ui.widgets.pill, self._kits.values(), self.navigator.open
        tools = [
            pill(tool.icon, tool.label, partial(open_screen, tool.opener))
            for kit in kits
            for tool in kit.grown_up_tools()
        ]
        prints = [
            pill(
                "printer",
                _("Print {game}").format(game=_(kit.game.title)),
                partial(open_screen, opener),
            )
            for kit in kits
            if (opener := kit.print_screen())
        ]
        return [el("div.row", *tools, *prints)]

    def _backup(self) -> list[Element | None]:
        async def restore(file: Any) -> None:
            await backup.restore(self.ui, self._kits, self._storage, file)
            self.redraw()

        about = _("One file holds all games, settings, pictures and monsters, up to {limit} MB.")
        return [
            el("p.problem", failure_message()) if self._storage.is_failing else None,
            el("p", about.format(limit=MEGABYTES)),
            el(
                "div.row",
                self.ui.widgets.pill(
                    "download-simple",
                    _("Save a backup"),
                    partial(backup.export, self.ui, self._kits),
                ),
                self.ui.widgets.file_picker("upload-simple", _("Restore a backup"), restore),
            ),
            *(self._set_aside(name, text) for name, text in self._storage.set_aside().items()),
        ]

    def _set_aside(self, name: str, text: str) -> Element:
        async def delete() -> None:
            if await self.ui.dialogs.confirm(_("Delete this for good?"), _("Delete")):
                self._storage.remove(name)
                self.redraw()

        file = f"{name.replace(':', '-')}.json"
        return el(
            "div.row",
            el("p.note", _("Set aside because it could not be opened: {name}").format(name=file)),
            self.ui.widgets.pill(
                "download-simple", _("Save as a file"), partial(files.download, file, text)
            ),
            self.ui.widgets.pill("trash", _("Delete"), delete),
        )


def _offline(ui: Ui) -> list[Element | None]:
    if boot.singleFile:
        return [el("p", _("This copy is a single file, and needs no network."))]
    if ui.offline.is_ready():
        status = _("Ready to play offline")
    elif ui.offline.is_supported():
        status = _("Getting ready to play offline…")
    else:
        status = _("Playing offline needs an address that starts with https, in a normal window.")
    ipad = _(
        "On an iPad or iPhone, tap Share in Safari, then Add to Home Screen. That keeps the games "
        "safe: otherwise Safari may clear them after a week without a visit."
    )
    single = el(
        "a.pill",
        icon("download-simple"),
        _("One file for a USB stick"),
        href="piece-by-piece.html",
        download="",
    )
    return [el("p.status-line", status), el("p", ipad), single]


def _about() -> list[Element | None]:
    licences = el(
        "a.pill", icon("book-open"), _("Licences"), href="vendor/licences.txt", download=""
    )
    return [
        el("p", _("No accounts, adverts or tracking. Everything stays on this device.")),
        el(
            "p.note",
            _(
                "Make a Monster follows the rules of Monster Mashup (Fundex Games, 2009). Some "
                "pictures are from Noto Emoji. "
                "The languages other than English are model-translated."
            ),
        ),
        None if boot.singleFile else licences,
    ]
